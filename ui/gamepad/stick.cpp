#include "ui/gamepad/stick.h"

#include <algorithm>
#include <cmath>

namespace lc {
namespace {

constexpr qreal deadZone = 0.25;
/// Not every stick reaches its rim.
constexpr qreal fullPush = 0.9;
constexpr qreal pushToBegin = 0.5;
constexpr qreal pushToKeep = 0.35;
/// Cosines of the angle between the stick and a direction: 55° for one of four, and 60° and 70° for one axis of eight.
constexpr qreal shareToKeepOfFour = 0.574;
constexpr qreal shareToBeginOfEight = 0.5;
constexpr qreal shareToKeepOfEight = 0.342;

qreal lengthOf(QPointF stick) {
    return std::hypot(stick.x(), stick.y());
}

int signOf(qreal value) {
    return value < 0 ? -1 : 1;
}

bool isPushed(QPointF stick, QPoint before) {
    return lengthOf(stick) >= (before.isNull() ? pushToBegin : pushToKeep);
}

} // namespace

QPointF withoutDeadZone(QPointF stick) {
    const qreal length = lengthOf(stick);
    return length <= deadZone ? QPointF() : stick / length * std::min(1.0, (length - deadZone) / (fullPush - deadZone));
}

QPoint fourWayDirection(QPointF stick, QPoint before) {
    if (isPushed(stick, before) && QPointF::dotProduct(stick, before) >= shareToKeepOfFour * lengthOf(stick))
        return before;
    if (!isPushed(stick, {}))
        return {};
    return std::abs(stick.x()) >= std::abs(stick.y()) ? QPoint(signOf(stick.x()), 0) : QPoint(0, signOf(stick.y()));
}

QPoint eightWayDirection(QPointF stick, QPoint before) {
    const auto along = [&](qreal part, int was) {
        const bool isKept = was == signOf(part);
        const qreal share = isKept ? shareToKeepOfEight : shareToBeginOfEight;
        return isPushed(stick, isKept ? before : QPoint()) && std::abs(part) >= share * lengthOf(stick) ? signOf(part)
                                                                                                        : 0;
    };
    return {along(stick.x(), before.x()), along(stick.y(), before.y())};
}

} // namespace lc
