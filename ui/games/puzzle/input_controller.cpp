#include "ui/games/puzzle/input_controller.h"

#include "ui/games/puzzle/walking_route.h"

namespace lc::puzzle {
namespace {

/// Longer than a slow tap, which must make one move only.
constexpr int ticksToFirstRepeat = 6;
constexpr int digitCount = 9;

Move stepOf(Control direction) {
    static_assert(static_cast<int>(Control::Right) == Move::Right);
    return {static_cast<Move::Kind>(direction)};
}

struct Trial {
    Events events;
    /// Whether the hero would die of what is plain to see and stands still: a pit or a beam.
    bool isPlainlyFatal = false;
};

Trial tryOut(Run run, const Move& move) {
    Trial trial;
    run.advance(move, &trial.events);
    trial.isPlainlyFatal = run.outcome() == Outcome::Died && (run.killer() == Pit || behaviourOf(run.killer()).shines);
    return trial;
}

} // namespace

void InputController::enqueue(const std::function<std::optional<Move>()>& choose, bool isPointed) {
    if (m_run.takesInput())
        m_pending.append({choose, isPointed});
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

void InputController::pressCell(QPoint cell, bool findsWays) {
    m_dragged.reset();
    m_pushHeading = {};
    // A new click takes over from the way to the last one.
    if (findsWays)
        m_pending.removeIf(std::mem_fn(&PendingMove::isPointed));
    const QPoint hero = m_run.hero();
    if (const Move jump{Move::VentJump, cell}; m_run.allows(jump)) {
        enqueue([jump] { return jump; });
        m_dragged = cell;
    } else if (!m_pending.isEmpty() || !m_run.board().contains(cell)) {
        return;
    } else if (cell == hero) {
        m_dragged = hero;
    } else if ((cell - hero).manhattanLength() == 1) {
        const Move step = Move::between(hero, cell);
        const bool moves = !happened(tryOut(m_run, step).events, Event::Bumped);
        if (moves)
            enqueue([step] { return step; });
        if (moves && m_run.hasCrate(m_run.board().cellOf(cell)))
            m_pushHeading = cell - hero;
        m_dragged = moves ? cell : hero;
    } else if (findsWays) {
        QPoint from = hero;
        for (const QPoint to : walkingRoute(m_run, cell))
            enqueuePointedStep(std::exchange(from, to), to, to == cell);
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
    if (heading != m_pushHeading)
        m_pushHeading = {};
    const Board& board = m_run.board();
    while (*m_dragged != cell && behaviourOf(board.at(board.cellOf(*m_dragged + heading))).solid != Solid::Always) {
        enqueuePointedStep(*m_dragged, *m_dragged + heading, *m_dragged + heading == cell);
        *m_dragged += heading;
    }
}

void InputController::enqueuePointedStep(QPoint from, QPoint to, bool isAimed) {
    const auto choose = [this, from, to, isAimed, mayPush = !m_pushHeading.isNull()]() -> std::optional<Move> {
        const Move step = Move::between(from, to);
        // The hero is elsewhere after a slide, or after a step that was left out.
        if (m_run.hero() != Point(from))
            return std::nullopt;
        const Trial trial = tryOut(m_run, step);
        const bool goesFurther = happened(trial.events, Event::Slid) || happened(trial.events, Event::DoorOpened);
        if (!trial.isPlainlyFatal && !happened(trial.events, Event::Bumped) && (isAimed || !goesFurther) &&
            (mayPush || !happened(trial.events, Event::CratePushed)))
            return step;
        if (m_dragged)
            m_dragged = from;
        return std::nullopt;
    };
    enqueue(choose, true);
}

void InputController::dropLastPending() {
    m_pending.removeLast();
    m_pending.removeIf(std::mem_fn(&PendingMove::isPointed));
    m_held.clear();
    m_dragged.reset();
}

void InputController::releaseAll() {
    m_pending.clear();
    m_held.clear();
    m_dragged.reset();
}

std::optional<Move> InputController::takePendingMove() {
    while (!m_pending.isEmpty()) {
        if (const std::optional<Move> move = m_pending.takeFirst().choose(); move && m_run.allows(*move))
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
        if (!happened(tryOut(m_run, step).events, Event::Bumped))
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
