#pragma once

#include "core/games/maze/rules_adapter.h"

namespace lc::race {

/// Someone else's runner, drawn a little behind along the positions that snapshots gave. It goes by distance and not by
/// timestamps, so delay on their way to the server is smoothed as well as on ours.
class Interpolation {
public:
    Interpolation() = default;
    Interpolation(QPoint position, qint64 now);

    void add(const maze::Maze& maze, QPoint position, qint64 now);
    void advance(qint64 now);

    /// In cells.
    QPointF position() const { return m_position; }
    QPointF heading() const { return m_heading; }
    bool isMoving() const { return !m_ahead.isEmpty(); }

private:
    void append(QPointF point);
    double speed() const;
    void travel(double distance);

    QPointF m_position;
    QPointF m_heading;
    QPoint m_newest;
    QList<QPointF> m_ahead;
    /// The length of the way through `m_ahead`.
    double m_behind = 0;
    qint64 m_time = 0;
};

} // namespace lc::race
