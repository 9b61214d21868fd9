#pragma once

#include "core/games/maze/rules/runner.h"

#include <QList>
#include <QPointF>

/// The maze's rules in Qt's types.
namespace lc::maze {

/// From a vector whose length is 1 at full speed. Two keys, (1, 1), are fine.
Stick stickToward(QPointF push);
/// For drawing: the start is (0.5, 0.5).
constexpr QPointF inCells(Point position) {
    return {position.x() / double{cellUnits}, position.y() / double{cellUnits}};
}
/// Maze::route.
QList<QPoint> routeThrough(const Maze& maze, Point from, Point to);

} // namespace lc::maze
