#pragma once

#include "core/games/maze/rules_adapter.h"

namespace lc::race {

/// One's own runner, stepped at once by the rules and set right when the server says otherwise.
class Prediction {
public:
    /// Forgets all steps. Without a position, nothing moves until `correct` gives one.
    void reset(std::optional<QPoint> position);
    /// Takes the steps that have fallen due with this stick held, and gives them to be sent.
    QList<maze::Stick> advance(const maze::Maze& maze, maze::Stick stick, qint64 now);
    /// The server has dealt with `taken` steps, and they led there.
    void correct(const maze::Maze& maze, QPoint confirmed, quint16 taken, qint64 now);

    bool isPlaced() const { return m_isPlaced; }
    QPoint position() const { return m_position; }
    /// In cells: part of the way through the last step, with what is left of any correction.
    QPointF drawn(qint64 now) const;
    /// The last step while it is being drawn, or else nothing.
    QPoint motion(qint64 now) const;
    int msToNextStep(qint64 now) const;

private:
    QPointF errorAt(qint64 now) const;

    bool m_isPlaced = false;
    QPoint m_position = maze::startPosition;
    QPoint m_lastMove;
    /// In thousandths of a tick.
    qint64 m_nextStep = 0;
    QList<maze::Stick> m_unconfirmed;
    quint16 m_taken = 0;
    QPointF m_error;
    qint64 m_errorTime = 0;
};

} // namespace lc::race
