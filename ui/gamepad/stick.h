#pragma once

#include <QPointF>

/// What a stick's position means. A direction is -1, 0 or 1 on each axis. It takes less to keep a direction than to
/// begin it, so that a stick which rests on a border does not flutter.
namespace lc {

/// Null near the middle, where a worn stick rests. Beyond that it has the stick's angle, and a length of up to 1.
QPointF withoutDeadZone(QPointF stick);
/// Along one axis at most.
QPoint fourWayDirection(QPointF stick, QPoint before);
QPoint eightWayDirection(QPointF stick, QPoint before);

} // namespace lc
