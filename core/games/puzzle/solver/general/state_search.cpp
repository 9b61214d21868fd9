#include "core/games/puzzle/solver/general/state_search.h"

namespace lc::puzzle {
namespace {

/// The search keeps the time itself, and has a run play a move and the dangers' step apart. From this tick, the next
/// has no step of the dangers and the one after it has; and it is past every preview.
constexpr int tickBeforeMove = longestPreview * ticksPerSecond * ticksPerPhase - 2;
/// What a coin is taken to cost in moves, where there are too many to know.
constexpr int guessedMovesToCoin = 6;

int elapsedAt(int tick, int firstInput) {
    return firstInput < 0 ? 0 : tick - firstInput;
}

} // namespace

SearchRoot SearchRoot::after(const Run& from, int pace) {
    SearchRoot root{from, std::max(from.tick() + 1, from.board().firstInputTick()), pace};
    while (!root.run.isOver() && root.run.tick() < root.tick)
        root.run.advance();
    return root;
}

StateSearch::StateSearch(const SearchRoot& root, Aim aim, Win best)
    : m_root(root), m_board(root.run.board()), m_aim(std::move(aim)), m_best(std::move(best)),
      m_isTimed(!m_board.dangers().empty()), m_run(root.run), m_positions(PositionCodec::longestKey(m_board)) {
    if (m_aim.prefersNovelty)
        m_novelty.emplace(m_board);
}

bool StateSearch::run(Budget& budget) {
    offer({.tick = m_root.tick, .firstInput = m_root.run.areChasersAwake() ? m_root.tick : -1}, budget);
    while (!m_pending.empty() && !m_isStopped) {
        const int number = m_pending.top().label;
        m_pending.pop();
        if (m_labels[number].pushes != outdone)
            expand(number, budget);
    }
    // A label that was dropped for a later one may have had the time which that one lacks.
    return !m_isStopped && !m_hasMetTimeLimit;
}

void StateSearch::expand(int number, Budget& budget) {
    const Label& label = m_labels[number];
    PositionCodec::unpack(m_positions.keyOf(label.position), m_board, m_from);
    m_from.tick = tickBeforeMove;
    m_pushesFrom = label.pushes;
    budget.spend(2);
    if (m_aim.coins != nullptr) {
        // A win that was found since it was offered may have made it hopeless.
        m_run.restore(m_from);
        if (!mayBeCheaper(label, m_aim.bounds->movesLeft(m_run, label.pushes)))
            return;
    }
    const bool hasStarted = label.firstInput >= 0;
    if (m_isTimed)
        play(number, waited, 0, budget);
    // Waiting for the first input costs nothing, so each of its ticks is a choice of its own.
    const bool picksMoment = m_isTimed && !hasStarted && m_aim.coins != nullptr;
    for (int delay = 0; delay < (picksMoment ? ticksPerPhase - label.tick % ticksPerPhase : 1); ++delay) {
        for (int side = 0; side < Move::VentJump; ++side) {
            // A bump matters only as the first input, which wakes the chasers, or wins a level that starts solved.
            if (!hasStarted || behaviourOf(m_board.at(m_from.hero + m_board.sides()[side])).solid != Solid::Always)
                play(number, side, delay, budget);
        }
        for (size_t vent = 0; m_board.at(m_from.hero) == Vent && vent < m_board.vents().size(); ++vent) {
            if (m_board.vents()[vent] != m_from.hero)
                play(number, m_board.vents()[vent], delay, budget);
        }
    }
}

void StateSearch::play(int parent, int action, int delay, Budget& budget) {
    const auto things = std::ssize(m_from.crates) + std::ssize(m_from.dangers) + std::ssize(m_from.changedTiles);
    m_isStopped = m_isStopped || !budget.spend(3 + things / 2) || bytes() > maxSearchBytes;
    if (m_isStopped)
        return;
    Label label = m_labels[parent];
    label.parent = parent;
    label.action = action;
    label.pushes = m_pushesFrom;
    const int tick = label.tick + delay;
    if (tick > lastPossibleTick) {
        m_hasMetTimeLimit = true;
        return;
    }
    m_run.restore(m_from);
    const qint64 workBefore = m_run.work();
    if (action == waited) {
        m_run.advance();
        label.tick = tick - tick % ticksPerPhase + ticksPerPhase;
    } else {
        m_run.advance(moveOf(action), m_aim.onEntered ? &m_events : nullptr);
        label.tick = tick + m_root.pace;
        label.firstInput = label.firstInput < 0 ? tick : label.firstInput;
        label.moves += int{action < Move::VentJump};
        m_isStopped = m_aim.onEntered && !reportEntered();
    }
    if (m_isTimed && label.tick / ticksPerPhase != tick / ticksPerPhase)
        m_run.advance();
    budget.spend((m_run.work() - workBefore) / 4);
    if (m_run.outcome() == Outcome::Playing)
        offer(label, budget);
    else if (m_run.outcome() == Outcome::Won && m_aim.bounds != nullptr)
        noteWin(label);
}

bool StateSearch::reportEntered() {
    bool goesOn = true;
    for (const Event& event : m_events) {
        const bool isHero = event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped;
        if (isHero && (m_run.outcome() != Outcome::Died || event.cell != m_run.heroCell()))
            goesOn = m_aim.onEntered(event.cell) && goesOn;
    }
    m_events.clear();
    return goesOn;
}

void StateSearch::offer(Label label, Budget& budget) {
    m_run.save(m_to);
    const KeyTable::Key key = m_codec.pack(m_to);
    label.position = m_positions.insert(key);
    label.sibling = m_positions.valueOf(label.position);
    for (int other = label.sibling; other >= 0; other = m_labels[other].sibling) {
        if (isAsGood(m_labels[other], label))
            return;
    }
    if (m_aim.bounds != nullptr) {
        m_hasFilledTargets = m_hasFilledTargets || m_run.openTargets() == 0;
        if (label.parent < 0 || m_to.crates != m_from.crates)
            label.pushes = m_aim.bounds->pushesLeft(m_run, budget);
        if (m_to.changedTiles.size() > m_from.changedTiles.size() && m_aim.bounds->isCutOff(m_run, budget))
            return;
    }
    const std::optional<qint64> priority = priorityOf(label);
    if (!priority)
        return;
    for (int* link = &label.sibling; *link >= 0;) {
        Label& other = m_labels[*link];
        if (isAsGood(label, other)) {
            other.pushes = outdone;
            *link = other.sibling;
        } else {
            link = &other.sibling;
        }
    }
    budget.spend(3 + std::ssize(key));
    const int number = m_labels.append(label);
    m_positions.setValue(label.position, number);
    m_pending.push({*priority, number});
}

bool StateSearch::isAsGood(const Label& label, const Label& other) const {
    const int headStart = m_isTimed ? other.tick % ticksPerPhase - label.tick % ticksPerPhase : 0;
    if (headStart < 0 || m_aim.coins == nullptr || label.firstInput < 0)
        return headStart >= 0;
    // Seconds are rounded down at the end, so any tick that it is behind may come to cost a whole one.
    const int behind = label.tick + headStart - label.firstInput - (other.tick - other.firstInput);
    const int seconds = (behind > 0 ? behind + ticksPerSecond - 1 : behind) / ticksPerSecond;
    return cost::of(label.moves - other.moves, seconds * ticksPerSecond, 0) <= 0;
}

bool StateSearch::mayBeCheaper(const Label& label, int movesLeft) const {
    const int elapsed = elapsedAt(label.tick, label.firstInput) + m_root.pace * std::max(0, movesLeft - 1);
    return cost::of(label.moves + movesLeft, elapsed, m_run.score().coins + m_aim.coins->coinsLeft(m_run)) <
           m_best.cost;
}

std::optional<qint64> StateSearch::priorityOf(const Label& label) {
    const int movesLeft = m_aim.bounds != nullptr ? m_aim.bounds->movesLeft(m_run, label.pushes) : 0;
    if (movesLeft >= noWay)
        return std::nullopt;
    const int moveCost = cost::move + m_root.pace;
    const int sofar = cost::move * label.moves + elapsedAt(label.tick, label.firstInput);
    qint64 loss = qint64{movesLeft} * moveCost;
    if (m_aim.coins != nullptr) {
        const int coinsLeft = m_aim.coins->coinsLeft(m_run);
        loss = std::max<qint64>(loss, m_aim.coins->lossLeft(m_run));
        // The loss counts a whole pace for the last input, after which the clock stops.
        const qint64 least = sofar + loss - m_root.pace - qint64{cost::coin} * (m_run.score().coins + coinsLeft);
        if (least >= cost::hopelessFrom(m_best.cost) || !mayBeCheaper(label, movesLeft))
            return std::nullopt;
        if (m_aim.greed > 100 && !m_aim.coins->hasTable())
            loss = loss / (1 + coinsLeft) + qint64{coinsLeft} * guessedMovesToCoin * moveCost;
    }
    qint64 priority = sofar + loss * m_aim.greed / 100;
    if (m_novelty) {
        const auto isGain = [](const auto& change) { return change.second != Pit; };
        const auto gains = std::count_if(m_to.changedTiles.begin(), m_to.changedTiles.end(), isGain);
        const int progress = (label.pushes * 251 + static_cast<int>(gains)) % 500'000 * 2 +
                             int{m_run.isSolidNow(Solid::UnlessPlatePressed)};
        priority += qint64{m_novelty->rank(m_to, progress)} << 40U;
    }
    return priority;
}

void StateSearch::noteWin(const Label& label) {
    const int total = cost::of(label.moves, label.tick - m_root.pace - label.firstInput, m_run.score().coins);
    if (total >= m_best.cost)
        return;
    m_best = {.cost = total};
    for (const Label* at = &label; at->parent >= 0; at = &m_labels[at->parent]) {
        if (at->action != waited)
            m_best.inputs.prepend(inputOf(moveOf(at->action), at->tick - m_root.pace));
    }
    m_isStopped = m_aim.coins == nullptr;
}

Move StateSearch::moveOf(int action) const {
    return action < Move::VentJump ? Move{static_cast<Move::Kind>(action)}
                                   : Move{Move::VentJump, m_board.pointOf(action)};
}

qint64 StateSearch::bytes() const {
    // The heap is there twice while it grows.
    return m_positions.bytes() + m_labels.bytes() + 2 * std::ssize(m_pending) * qint64{sizeof(Pending)} +
           (m_novelty ? m_novelty->bytes() : 0);
}

} // namespace lc::puzzle
