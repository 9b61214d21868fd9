#include "core/games/maze/rules/maze.h"

#include <algorithm>

namespace lc::maze {

Maze::Maze(int size, std::uint32_t seed) : m_size(std::clamp(size, minSize, maxSize)), m_seed(seed) {
    MazeCarver carver(m_size, m_size, seed);
    carver.finish();
    std::vector<std::uint8_t> sums;
    for (int y = 0; y < m_size; ++y) {
        for (int x = 0; x < m_size; ++x)
            sums.push_back(static_cast<std::uint8_t>(carver.walls({x, y})));
    }
    m_walls = SharedVector(sums);
}

std::optional<Maze> Maze::fromWalls(int size, std::uint32_t seed, const std::vector<std::uint8_t>& walls) {
    if (size < minSize || size > maxSize || std::ssize(walls) != size * size)
        return std::nullopt;
    Maze maze;
    maze.m_size = size;
    maze.m_seed = seed;
    maze.m_walls = SharedVector(walls);

    int openSides = 0;
    for (int index = 0; index < std::ssize(walls); ++index) {
        const Point cell(index % size, index / size);
        if (walls[index] > MazeCarver::AllWalls)
            return std::nullopt;
        for (const MazeCarver::Side& side : MazeCarver::sides) {
            if ((walls[index] & side.here) != 0)
                continue;
            if ((maze.walls(cell + side.offset) & side.there) != 0)
                return std::nullopt;
            ++openSides;
        }
    }
    const std::vector<int> ways = maze.waysTo({0, 0});
    // Connected, with one passage fewer than cells: a tree.
    if (openSides != 2 * (std::ssize(walls) - 1) || std::find(ways.begin(), ways.end(), -1) != ways.end())
        return std::nullopt;
    return maze;
}

std::vector<int> Maze::waysTo(Point root) const {
    std::vector<int> ways(m_walls.size(), -1);
    ways[indexOf(root)] = indexOf(root);
    std::vector<Point> pending{root};
    while (!pending.empty()) {
        const Point cell = pending.back();
        pending.pop_back();
        for (const MazeCarver::Side& side : MazeCarver::sides) {
            if ((walls(cell) & side.here) == 0 && ways[indexOf(cell + side.offset)] < 0) {
                ways[indexOf(cell + side.offset)] = indexOf(cell);
                pending.push_back(cell + side.offset);
            }
        }
    }
    return ways;
}

std::vector<Point> Maze::route(Point from, Point to) const {
    if (!contains(from) || !contains(to))
        return {};
    const std::vector<int> ways = waysTo(to);
    std::vector<Point> cells{from};
    while (cells.back() != to) {
        const int next = ways[indexOf(cells.back())];
        cells.push_back({next % m_size, next / m_size});
    }
    return cells;
}

} // namespace lc::maze
