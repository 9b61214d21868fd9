#pragma once

#include "core/games/maze/rules/maze.h"

#include <QPointF>

/// Version 1 of the runner's rules. Solo play, the race server and a client's prediction all step these.
namespace lc::maze {

constexpr int ticksPerSecond = 60;
/// Positions are whole thousandths of a cell, from the maze's top left corner. Walls are lines of no thickness.
constexpr int cellUnits = 1000;
constexpr int runnerRadius = 150;
/// The furthest that one tick goes: 3 cells a second.
constexpr int stepUnits = 50;

/// Where the player pushes, rightwards and downwards. Pushing beyond a length of `full` is no faster.
struct Stick {
    static constexpr int full = 100;

    int x = 0;
    int y = 0;

    /// From a vector whose length is 1 at full speed. Two keys, (1, 1), are fine.
    static Stick toward(QPointF push);
    bool isNeutral() const { return x == 0 && y == 0; }
    bool operator==(const Stick&) const = default;
};

constexpr QPoint middleOf(QPoint cell) {
    return {cell.x() * cellUnits + cellUnits / 2, cell.y() * cellUnits + cellUnits / 2};
}
constexpr QPoint cellOf(QPoint position) {
    return {position.x() / cellUnits, position.y() / cellUnits};
}
/// For drawing: the start is (0.5, 0.5).
constexpr QPointF inCells(QPoint position) {
    return {position.x() / double{cellUnits}, position.y() / double{cellUnits}};
}
constexpr QPoint startPosition = middleOf({0, 0});

/// Where the runner's centre is a tick later. It slides along walls and rolls round their ends.
QPoint step(const Maze& maze, QPoint position, Stick stick);
/// Whether the runner's centre is in the bottom right cell.
bool isHome(const Maze& maze, QPoint position);

} // namespace lc::maze
