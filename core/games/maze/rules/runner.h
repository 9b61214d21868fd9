#pragma once

#include "core/games/maze/rules/maze.h"

/// Version 1 of the runner's rules. Solo play, the race server and a client's prediction all step these.
namespace lc::maze {

/// The `mode` of a maze's JSON, and its kind on the command line.
constexpr auto modeId = "race-maze";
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

    bool isNeutral() const { return x == 0 && y == 0; }
    bool operator==(const Stick&) const = default;
};

constexpr Point middleOf(Point cell) {
    return {cell.x() * cellUnits + cellUnits / 2, cell.y() * cellUnits + cellUnits / 2};
}
constexpr Point cellOf(Point position) {
    return {position.x() / cellUnits, position.y() / cellUnits};
}
constexpr Point startPosition = middleOf({0, 0});

/// Where the runner's centre is a tick later. It slides along walls and rolls round their ends.
Point step(const Maze& maze, Point position, Stick stick);
/// Whether the runner's centre is in the bottom right cell.
bool isHome(const Maze& maze, Point position);

} // namespace lc::maze
