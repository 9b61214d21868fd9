#include "core/games/maze/rules_adapter.h"

namespace lc::maze {

Stick stickToward(QPointF push) {
    if (!qIsFinite(push.x()) || !qIsFinite(push.y()))
        return {};
    const QPointF within = push / std::max({1.0, std::abs(push.x()), std::abs(push.y())});
    return {qRound(within.x() * Stick::full), qRound(within.y() * Stick::full)};
}

QList<QPoint> routeThrough(const Maze& maze, Point from, Point to) {
    QList<QPoint> cells;
    for (const Point cell : maze.route(from, to))
        cells.append(cell);
    return cells;
}

} // namespace lc::maze
