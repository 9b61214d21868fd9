#pragma once

#include "core/engine/maze_carver.h"

#include <optional>

namespace lc::maze {

constexpr int minSize = 2;
constexpr int maxSize = 512;

constexpr int endlessSize(int level) {
    return level < maxSize - 5 ? level + 5 : maxSize;
}

/// A perfect maze of N × N cells with walls between them, run from the top left to the bottom right. Cheap to copy.
/// To watch one grow, step `MazeCarver(QSize(size, size), seed)`: it ends with the same walls.
class Maze {
public:
    /// No maze: its size is 0.
    Maze() = default;
    /// The size is clamped to the limits.
    Maze(int size, quint32 seed);
    /// From a sum of MazeCarver::Wall for each cell in reading order, if they make a closed and perfect maze.
    static std::optional<Maze> fromWalls(int size, quint32 seed, const QList<quint8>& walls);

    int size() const { return m_size; }
    quint32 seed() const { return m_seed; }
    QPoint home() const { return {m_size - 1, m_size - 1}; }
    bool contains(QPoint cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_size && cell.y() < m_size;
    }
    int indexOf(QPoint cell) const { return cell.y() * m_size + cell.x(); }
    /// The sum of the MazeCarver::Wall that stand around the cell. Outside the maze, all do.
    int walls(QPoint cell) const { return contains(cell) ? m_walls[indexOf(cell)] : int{MazeCarver::AllWalls}; }
    /// The cells from one to another, both included; empty if either is outside.
    QList<QPoint> route(QPoint from, QPoint to) const;

    bool operator==(const Maze&) const = default;

private:
    /// For each cell, the index of its neighbour on the way to `root`, or -1 where there is no way.
    QList<int> waysTo(QPoint root) const;

    int m_size = 0;
    quint32 m_seed = 0;
    QList<quint8> m_walls;
};

} // namespace lc::maze
