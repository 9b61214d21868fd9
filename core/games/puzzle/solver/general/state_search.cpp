#include "core/games/puzzle/solver/general/state_search.h"

namespace lc::puzzle {
namespace {

/// The search keeps the time itself, and has a run play a move and the dangers' step apart. From this tick, the next
/// has no step of the dangers and the one after it has; and it is past every preview.
constexpr int tickBeforeMove = longestPreview * ticksPerSecond * ticksPerPhase - 2;
/// How far the way to a key or a coin outweighs the cost so far.
constexpr int pickupGreed = 3;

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
    if (m_aim.order.prefersNovelty)
        m_novelty.emplace(m_board);
}

bool StateSearch::run(Budget& budget) {
    offer({.tick = m_root.tick, .firstInput = m_root.run.areChasersAwake() ? m_root.tick : -1}, budget);
    for (size_t turn = 0; !m_pending[turn].empty() && !m_isStopped;) {
        const int number = m_pending[turn].top().label;
        m_pending[turn].pop();
        m_isStopped = !budget.spend(2);
        if (m_labels[number].pushes == finished || !fitsBeam(m_labels[number]))
            continue;
        expand(number, budget);
        turn = m_novelty ? 1 - turn : 0;
    }
    // A label that was dropped for a later one may have had the time which that one lacks.
    return !m_isStopped && !m_hasMetTimeLimit && m_aim.order.beamWidth == 0;
}

bool StateSearch::fitsBeam(const Label& label) {
    if (std::exchange(m_beamMoves, label.moves) != label.moves)
        m_beamLabels = 0;
    return m_aim.order.beamWidth == 0 || ++m_beamLabels <= m_aim.order.beamWidth;
}

void StateSearch::expand(int number, Budget& budget) {
    Label& label = m_labels[number];
    PositionCodec::unpack(m_positions.keyOf(label.position), m_board, m_from);
    m_from.tick = tickBeforeMove;
    m_pushesFrom = std::exchange(label.pushes, finished);
    if (m_aim.coins != nullptr || m_aim.countsMovesOnly) {
        // A win that was found since it was offered may have made it hopeless.
        m_run.restore(m_from);
        if (!mayBeCheaper(label, m_aim.bounds->movesLeft(m_run, m_pushesFrom)))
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
    const std::int64_t workBefore = m_run.work();
    if (action == waited) {
        m_run.advance();
        ++label.detours;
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
        const bool hasPushed = label.parent >= 0 && m_to.crates != m_from.crates;
        if (label.parent < 0 || hasPushed)
            label.pushes = m_aim.bounds->pushesLeft(m_run, budget);
        if (hasPushed && m_aim.guide != nullptr && label.pushes >= m_pushesFrom)
            label.detours += int{m_aim.guide->isIdlePush(m_from, m_to)};
        if (m_to.changedTiles.size() > m_from.changedTiles.size() && m_aim.bounds->isCutOff(m_run, budget))
            return;
    }
    const std::optional<std::int64_t> loss = lossAfter(label);
    if (!loss)
        return;
    for (int* link = &label.sibling; *link >= 0;) {
        Label& other = m_labels[*link];
        if (isAsGood(label, other)) {
            other.pushes = finished;
            *link = other.sibling;
        } else {
            link = &other.sibling;
        }
    }
    budget.spend((3 + std::ssize(key)) * (m_novelty ? 3 : 1));
    const int number = m_labels.append(label);
    m_positions.setValue(label.position, number);
    enqueue(number, *loss, budget);
}

bool StateSearch::isAsGood(const Label& label, const Label& other) const {
    const int headStart = m_isTimed ? other.tick % ticksPerPhase - label.tick % ticksPerPhase : 0;
    if (m_aim.countsMovesOnly)
        return headStart >= 0 && label.moves <= other.moves;
    if (headStart < 0 || m_aim.coins == nullptr || label.firstInput < 0)
        return headStart >= 0;
    // Seconds are rounded down at the end, so any tick that it is behind may come to cost a whole one.
    const int behind = label.tick + headStart - label.firstInput - (other.tick - other.firstInput);
    const int seconds = (behind > 0 ? behind + ticksPerSecond - 1 : behind) / ticksPerSecond;
    return cost::of(label.moves - other.moves, seconds * ticksPerSecond, 0) <= 0;
}

bool StateSearch::mayBeCheaper(const Label& label, int movesLeft) const {
    if (m_aim.countsMovesOnly)
        return label.moves + movesLeft < m_best.cost;
    const int elapsed = elapsedAt(label.tick, label.firstInput) + m_root.pace * std::max(0, movesLeft - 1);
    return cost::of(label.moves + movesLeft, elapsed, m_run.score().coins + m_aim.coins->coinsLeft(m_run)) <
           m_best.cost;
}

std::optional<std::int64_t> StateSearch::lossAfter(const Label& label) const {
    const int movesLeft = m_aim.bounds != nullptr ? m_aim.bounds->movesLeft(m_run, label.pushes) : 0;
    if (movesLeft >= noWay || (m_aim.countsMovesOnly && !mayBeCheaper(label, movesLeft)))
        return std::nullopt;
    const std::int64_t forMoves = std::int64_t{movesLeft} * (cost::move + m_root.pace);
    if (m_aim.coins == nullptr)
        return forMoves;
    const std::int64_t loss = std::max<std::int64_t>(forMoves, m_aim.coins->lossLeft(m_run));
    // The loss counts a whole pace for the last input, after which the clock stops.
    const std::int64_t least = cost::move * label.moves + elapsedAt(label.tick, label.firstInput) + loss - m_root.pace -
                               std::int64_t{cost::coin} * (m_run.score().coins + m_aim.coins->coinsLeft(m_run));
    if (least >= cost::hopelessFrom(m_best.cost) || !mayBeCheaper(label, movesLeft))
        return std::nullopt;
    return loss;
}

void StateSearch::enqueue(int number, std::int64_t loss, Budget& budget) {
    const Label& label = m_labels[number];
    const std::int64_t sofar =
        cost::move * label.moves + (m_aim.countsMovesOnly ? 0 : elapsedAt(label.tick, label.firstInput));
    const SearchGuide* const guide = m_aim.guide;
    const int gains = SearchGuide::gains(m_run, m_to);
    std::int64_t priority = sofar + loss;
    int stage = gains * 2 + int{m_run.isSolidNow(Solid::UnlessPlatePressed)};
    if (guide != nullptr) {
        const Order& order = m_aim.order;
        const int toUse = guide->pushesToUse(m_to);
        std::int64_t moves = guide->guessLeft(m_run, m_to, label.pushes) + toUse +
                             std::int64_t{label.detours} * order.movesPerDetour -
                             std::int64_t{gains} * order.movesPerGain;
        std::int64_t forCoins = 0;
        if (m_aim.coins != nullptr && m_aim.coins->hasTable()) {
            // The table has the way to the exit too.
            moves -= m_aim.bounds->toExit().fromRest[m_to.hero];
            forCoins = m_aim.coins->lossLeft(m_run);
        }
        priority = sofar + (moves * (cost::move + m_root.pace) + forCoins) * order.greed / 100;
        if (order.beamWidth > 0)
            priority += std::int64_t{label.moves} << 40U;
        stage = (stage * 61 + toUse) % 8191 * 127 + label.pushes % 127;
    }
    m_pending[0].push({priority, number});
    if (!m_novelty)
        return;
    // The first queue makes for the exit, so this one can fetch what may be needed there.
    const bool wantsCoins = m_aim.coins != nullptr && !m_aim.coins->hasTable();
    if (const std::optional<int> steps = guide ? guide->stepsToPickup(m_run, wantsCoins, budget) : std::nullopt) {
        const std::int64_t moves = *steps + std::int64_t{label.detours} * m_aim.order.movesPerDetour;
        priority = sofar + moves * (cost::move + m_root.pace) * pickupGreed;
    }
    m_pending[1].push(
        {(std::int64_t{m_novelty->rank(m_to, stage)} << 56U) - (std::int64_t{gains} << 36U) + priority, number});
}

void StateSearch::noteWin(const Label& label) {
    const int total = m_aim.countsMovesOnly
                          ? label.moves
                          : cost::of(label.moves, label.tick - m_root.pace - label.firstInput, m_run.score().coins);
    if (total >= m_best.cost)
        return;
    m_best = {.cost = total};
    for (const Label* at = &label; at->parent >= 0; at = &m_labels[at->parent]) {
        if (at->action != waited)
            m_best.inputs.push_back({at->tick - m_root.pace, moveOf(at->action)});
    }
    std::reverse(m_best.inputs.begin(), m_best.inputs.end());
    m_isStopped = m_aim.coins == nullptr && !m_aim.countsMovesOnly;
}

Move StateSearch::moveOf(int action) const {
    return action < Move::VentJump ? Move{static_cast<Move::Kind>(action)}
                                   : Move{Move::VentJump, m_board.pointOf(action)};
}

std::int64_t StateSearch::bytes() const {
    // The heap is there twice while it grows.
    return m_positions.bytes() + m_labels.bytes() +
           2 * (std::ssize(m_pending[0]) + std::ssize(m_pending[1])) * std::int64_t{sizeof(Pending)} +
           (m_novelty ? m_novelty->bytes() : 0);
}

} // namespace lc::puzzle
