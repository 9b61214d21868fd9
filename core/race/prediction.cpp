#include "core/race/prediction.h"

#include "core/race/protocol.h"

#include <cmath>

namespace lc::race {
namespace {

constexpr qint64 tickParts = 1000;

qint64 inTickParts(qint64 milliseconds) {
    return milliseconds * maze::ticksPerSecond;
}

} // namespace

void Prediction::reset(std::optional<QPoint> position) {
    m_isPlaced = position.has_value();
    m_position = position.value_or(m_position);
    m_lastMove = {};
    m_error = {};
    m_unconfirmed.clear();
    m_taken = 0;
}

QList<maze::Stick> Prediction::advance(const maze::Maze& maze, maze::Stick stick, qint64 now) {
    QList<maze::Stick> steps;
    const qint64 time = inTickParts(now);
    m_nextStep = std::max(m_nextStep, time - (maxSavedTicks - 1) * tickParts);
    for (; m_nextStep <= time; m_nextStep += tickParts) {
        if (!m_isPlaced || stick.isNeutral() || maze::isHome(maze, m_position) ||
            m_unconfirmed.size() >= maxWaitingSteps) {
            // At rest the next step is always due, so that a push is answered at once.
            m_lastMove = {};
            m_nextStep = time;
            break;
        }
        m_lastMove = maze::step(maze, m_position, stick) - m_position;
        m_position += m_lastMove;
        m_unconfirmed.append(stick);
        steps.append(stick);
    }
    return steps;
}

void Prediction::correct(const maze::Maze& maze, QPoint confirmed, quint16 taken, qint64 now) {
    m_unconfirmed.remove(0, std::min<qsizetype>(static_cast<quint16>(taken - m_taken), m_unconfirmed.size()));
    m_taken = taken;
    QPoint position = confirmed;
    for (const maze::Stick stick : std::as_const(m_unconfirmed))
        position = maze::step(maze, position, stick);

    // Gliding any further would be seen to cross walls.
    constexpr double longestGlide = 1.5;
    const QPointF error = errorAt(now) + maze::inCells(m_position - position);
    m_error = m_isPlaced && std::hypot(error.x(), error.y()) <= longestGlide ? error : QPointF();
    m_errorTime = now;
    m_position = position;
    m_isPlaced = true;
}

QPointF Prediction::errorAt(qint64 now) const {
    constexpr double fadeMs = 100;
    return m_error * std::exp(-static_cast<double>(now - m_errorTime) / fadeMs);
}

QPointF Prediction::drawn(qint64 now) const {
    const double ahead = std::clamp(static_cast<double>(m_nextStep - inTickParts(now)) / tickParts, 0.0, 1.0);
    return maze::inCells(m_position) - maze::inCells(m_lastMove) * ahead + errorAt(now);
}

QPoint Prediction::motion(qint64 now) const {
    return inTickParts(now) <= m_nextStep ? m_lastMove : QPoint();
}

int Prediction::msToNextStep(qint64 now) const {
    const qint64 parts = m_nextStep - inTickParts(now);
    return static_cast<int>((parts > 0 ? parts : tickParts) / maze::ticksPerSecond + 1);
}

} // namespace lc::race
