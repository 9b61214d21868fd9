#include "ui/games/puzzle/input_controller.h"

namespace lc::puzzle {
namespace {

/// Longer than a slow tap, which must make one move only.
constexpr int ticksToFirstRepeat = 6;
constexpr int digitCount = 9;

Move stepOf(Control direction) {
    static_assert(static_cast<int>(Control::Right) == Move::Right);
    return {static_cast<Move::Kind>(direction)};
}

} // namespace

void InputController::enqueue(const PendingMove& what) {
    if (m_run.takesInput())
        m_pending.append(what);
}

void InputController::press(Control control) {
    if (control <= Control::Right) {
        m_held.removeAll(control);
        m_held.append(control);
        m_ticksToRepeat = m_run.takesInput() ? ticksToFirstRepeat : 0;
        m_dragged.reset();
        enqueue([control] { return stepOf(control); });
    } else if (control == Control::Use) {
        enqueue([this] {
            const std::optional<QPoint> vent = chosenVent();
            return vent ? std::optional(Move{Move::VentJump, *vent}) : std::nullopt;
        });
    } else if (control == Control::Choose) {
        enqueue([this] {
            ++m_ventsPassed;
            return std::nullopt;
        });
    }
}

void InputController::release(Control control) {
    if (m_held.size() > 1 && m_held.last() == control)
        m_ticksToRepeat = ticksToFirstRepeat;
    m_held.removeAll(control);
}

void InputController::pressDigit(int digit) {
    enqueue([this, digit] { return Move{Move::VentJump, numberedVents().value(digit - 1, m_run.hero())}; });
}

void InputController::pressCell(QPoint cell) {
    m_dragged.reset();
    if (const Move jump{Move::VentJump, cell}; m_run.allows(jump)) {
        enqueue([jump] { return jump; });
        m_dragged = cell;
    } else if (m_pending.isEmpty() && (cell - m_run.hero()).manhattanLength() <= 1) {
        m_dragged = m_run.hero();
        dragTo(cell);
    }
}

void InputController::dragTo(QPoint cell) {
    if (!m_dragged || !m_run.takesInput())
        return;
    // A fast drag skips cells. Only a straight line says which way it went.
    const QPoint distance = cell - *m_dragged;
    if (distance.isNull() || (distance.x() != 0 && distance.y() != 0))
        return;
    const QPoint heading = distance / distance.manhattanLength();
    while (*m_dragged != cell && !m_run.isSolid(m_run.board().cellOf(*m_dragged + heading))) {
        enqueue([step = Move::between({}, heading)] { return step; });
        *m_dragged += heading;
    }
}

void InputController::releaseAll() {
    m_pending.clear();
    m_held.clear();
    m_dragged.reset();
}

std::optional<Move> InputController::takePendingMove() {
    while (!m_pending.isEmpty()) {
        if (const std::optional<Move> move = m_pending.takeFirst()(); move && m_run.allows(*move))
            return move;
    }
    return std::nullopt;
}

std::optional<Move> InputController::next() {
    if (!m_run.takesInput())
        return std::nullopt;
    std::optional<Move> move = takePendingMove();
    if (!move && !m_held.isEmpty() && --m_ticksToRepeat <= 0) {
        m_ticksToRepeat = humanPace;
        const Move step = stepOf(m_held.last());
        // Holding a key against a wall would cost a move at every repeat.
        if (!m_run.isSolid(m_run.board().cellOf(step.destination(m_run.hero()))))
            move = step;
    }
    if (move)
        m_ventsPassed = 0;
    return move;
}

QList<QPoint> InputController::numberedVents() const {
    QList<QPoint> vents;
    for (const int vent : m_run.board().vents())
        vents.append(m_run.board().pointOf(vent));
    if (vents.size() > digitCount) {
        vents.removeOne(QPoint(m_run.hero()));
        std::partial_sort(vents.begin(), vents.begin() + digitCount, vents.end(), [this](QPoint left, QPoint right) {
            return (left - m_run.hero()).manhattanLength() < (right - m_run.hero()).manhattanLength();
        });
        vents.resize(digitCount);
    }
    return vents;
}

std::optional<QPoint> InputController::chosenVent() const {
    const Board& board = m_run.board();
    const std::vector<int>& vents = board.vents();
    if (!m_run.takesInput() || !m_run.isOnVent() || vents.size() < 2)
        return std::nullopt;
    const size_t here = std::ranges::lower_bound(vents, board.cellOf(m_run.hero())) - vents.begin();
    return board.pointOf(vents[(here + 1 + m_ventsPassed % (vents.size() - 1)) % vents.size()]);
}

} // namespace lc::puzzle
