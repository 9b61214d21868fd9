#include "core/games/maze/rules_adapter.h"

namespace lc::maze {

int parTicks(const Maze& maze) {
    return static_cast<int>(maze.route({0, 0}, maze.home()).size() - 1) * (cellUnits / stepUnits);
}

QList<QPoint> routeThrough(const Maze& maze, Point from, Point to) {
    QList<QPoint> cells;
    for (const Point cell : maze.route(from, to))
        cells.append(cell);
    return cells;
}

} // namespace lc::maze
