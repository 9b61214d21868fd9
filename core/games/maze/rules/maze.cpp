#include "core/games/maze/rules/maze.h"

#include <algorithm>
#include <array>

namespace lc::maze {
namespace {

struct Side {
    QPoint way;
    MazeCarver::Wall here;
    MazeCarver::Wall there;
};

constexpr std::array sides{
    Side{{0, -1}, MazeCarver::Top, MazeCarver::Bottom}, Side{{1, 0}, MazeCarver::Right, MazeCarver::Left},
    Side{{0, 1}, MazeCarver::Bottom, MazeCarver::Top}, Side{{-1, 0}, MazeCarver::Left, MazeCarver::Right}};

} // namespace

Maze::Maze(int size, quint32 seed) : m_size(std::clamp(size, minSize, maxSize)), m_seed(seed) {
    MazeCarver carver(QSize(m_size, m_size), seed);
    carver.finish();
    m_walls.reserve(m_size * m_size);
    for (int y = 0; y < m_size; ++y) {
        for (int x = 0; x < m_size; ++x)
            m_walls.append(static_cast<quint8>(carver.walls({x, y})));
    }
}

std::optional<Maze> Maze::fromWalls(int size, quint32 seed, const QList<quint8>& walls) {
    if (size < minSize || size > maxSize || walls.size() != size * size)
        return std::nullopt;
    Maze maze;
    maze.m_size = size;
    maze.m_seed = seed;
    maze.m_walls = walls;

    int openSides = 0;
    for (int index = 0; index < walls.size(); ++index) {
        const QPoint cell(index % size, index / size);
        if (walls[index] > MazeCarver::AllWalls)
            return std::nullopt;
        for (const Side& side : sides) {
            if ((walls[index] & side.here) != 0)
                continue;
            if ((maze.walls(cell + side.way) & side.there) != 0)
                return std::nullopt;
            ++openSides;
        }
    }
    // Connected, with one passage fewer than cells: a tree.
    if (openSides != 2 * (walls.size() - 1) || maze.waysTo({0, 0}).contains(-1))
        return std::nullopt;
    return maze;
}

QList<int> Maze::waysTo(QPoint root) const {
    QList<int> ways(m_walls.size(), -1);
    ways[indexOf(root)] = indexOf(root);
    QList<QPoint> pending{root};
    while (!pending.isEmpty()) {
        const QPoint cell = pending.takeLast();
        for (const Side& side : sides) {
            if ((walls(cell) & side.here) == 0 && ways[indexOf(cell + side.way)] < 0) {
                ways[indexOf(cell + side.way)] = indexOf(cell);
                pending.append(cell + side.way);
            }
        }
    }
    return ways;
}

QList<QPoint> Maze::route(QPoint from, QPoint to) const {
    if (!contains(from) || !contains(to))
        return {};
    const QList<int> ways = waysTo(to);
    QList<QPoint> cells{from};
    while (cells.last() != to) {
        const int next = ways[indexOf(cells.last())];
        cells.append({next % m_size, next / m_size});
    }
    return cells;
}

} // namespace lc::maze
