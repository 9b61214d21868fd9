#pragma once

#include "core/engine/maze_carver.h"
#include "core/engine/shared_vector.h"

#include <optional>

namespace lc::maze {

constexpr int minSize = 2;
constexpr int maxSize = 512;

constexpr int endlessSize(int level) {
    return level < maxSize - 5 ? level + 5 : maxSize;
}

/// A perfect maze of N × N cells with walls between them, run from the top left to the bottom right. Cheap to copy.
/// To watch one grow, step `MazeCarver(size, size, seed)`: it ends with the same walls.
class Maze {
public:
    /// No maze: its size is 0.
    Maze() = default;
    /// The size is clamped to the limits.
    Maze(int size, std::uint32_t seed);
    /// From a sum of MazeCarver::Wall for each cell in reading order, if they make a closed and perfect maze.
    static std::optional<Maze> fromWalls(int size, std::uint32_t seed, const std::vector<std::uint8_t>& walls);

    int size() const { return m_size; }
    std::uint32_t seed() const { return m_seed; }
    Point home() const { return {m_size - 1, m_size - 1}; }
    bool contains(Point cell) const { return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_size && cell.y() < m_size; }
    int indexOf(Point cell) const { return cell.y() * m_size + cell.x(); }
    /// The sum of the MazeCarver::Wall that stand around the cell. Outside the maze, all do.
    int walls(Point cell) const { return contains(cell) ? m_walls[indexOf(cell)] : int{MazeCarver::AllWalls}; }
    /// The same for every cell, in reading order.
    const SharedVector<std::uint8_t>& allWalls() const { return m_walls; }
    /// The cells from one to another, both included; empty if either is outside.
    std::vector<Point> route(Point from, Point to) const;

    bool operator==(const Maze&) const = default;

private:
    /// For each cell, the index of its neighbour on the way to `root`, or -1 where there is no way.
    std::vector<int> waysTo(Point root) const;

    int m_size = 0;
    std::uint32_t m_seed = 0;
    SharedVector<std::uint8_t> m_walls;
};

} // namespace lc::maze
