#pragma once

#include "core/games/maze/steering/steering.h"

#include <QList>
#include <QPointF>

/// The maze's rules in Qt's types.
namespace lc::maze {

inline Stick stickToward(QPointF push) {
    return stickToward(push.x(), push.y());
}
inline Stick steer(const Maze& maze, Point position, QPointF push) {
    return steer(maze, position, push.x(), push.y());
}
/// For drawing: the start is (0.5, 0.5).
constexpr QPointF inCells(Point position) {
    return {position.x() / double{cellUnits}, position.y() / double{cellUnits}};
}
constexpr int millisecondsOf(int ticks) {
    return static_cast<int>(qint64{ticks} * 1000 / ticksPerSecond);
}
/// The time for gold: from middle to middle of each cell on the way, at full speed.
int parTicks(const Maze& maze);
constexpr int silverTicks(int par) {
    return par / 2 * 3;
}
/// Maze::route.
QList<QPoint> routeThrough(const Maze& maze, Point from, Point to);

} // namespace lc::maze
