#include "core/race/interpolation.h"

#include <cmath>

namespace lc::race {
namespace {

constexpr double cellsPerMs = maze::stepUnits * maze::ticksPerSecond / 1000.0 / maze::cellUnits;
/// In cells. Between these two a runner is shown at its true speed, and the gap soaks up jitter.
constexpr double slowsWithin = 0.2;
constexpr double hurriesBeyond = 0.6;
constexpr double skipsBeyond = 6;

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

} // namespace

Interpolation::Interpolation(QPoint position, qint64 now)
    : m_position(maze::inCells(position)), m_newest(position), m_time(now) {}

void Interpolation::add(const maze::Maze& maze, QPoint position, qint64 now) {
    if (position == m_newest)
        return;
    advance(now);
    // Two positions a disc's width apart can have a wall between them, so go by the doorways.
    const QPoint from = maze::cellOf(m_newest);
    const QPoint to = maze::cellOf(position);
    if (from != to && lengthOf(position - m_newest) >= 2 * maze::runnerRadius) {
        const QList<QPoint> route = maze::routeThrough(maze, from, to);
        for (qsizetype next = 1; next < route.size(); ++next)
            append(maze::inCells(maze::middleOf(route[next - 1]) + maze::middleOf(route[next])) / 2);
    }
    append(maze::inCells(position));
    m_newest = position;
    if (m_behind > skipsBeyond)
        travel(m_behind - hurriesBeyond);
}

void Interpolation::append(QPointF point) {
    m_behind += lengthOf(point - (m_ahead.isEmpty() ? m_position : m_ahead.last()));
    m_ahead.append(point);
}

double Interpolation::speed() const {
    return cellsPerMs * (m_behind < slowsWithin ? std::max(m_behind / slowsWithin, 0.2)
                                                : std::clamp(m_behind / hurriesBeyond, 1.0, 1.5));
}

void Interpolation::advance(qint64 now) {
    // In short pieces, so that the motion is the same at any frame rate.
    constexpr qint64 pieceMs = 10;
    for (; m_time < now && isMoving(); m_time += pieceMs)
        travel(speed() * static_cast<double>(std::min(pieceMs, now - m_time)));
    m_time = now;
}

void Interpolation::travel(double distance) {
    while (distance > 0 && isMoving()) {
        const QPointF way = m_ahead.first() - m_position;
        const double length = lengthOf(way);
        if (length > 0)
            m_heading = way / length;
        m_position = length <= distance ? m_ahead.takeFirst() : m_position + m_heading * distance;
        m_behind = isMoving() ? m_behind - std::min(length, distance) : 0;
        distance -= length;
    }
}

} // namespace lc::race
