#include "core/games/puzzle/mechanics/exhaustive_search.h"

#include <utility>

namespace lc::puzzle {
namespace {

/// The actions are the four steps of Move::Kind, and then this.
constexpr int waitAction = 4;
/// Setting a board up costs about as much as this many states.
constexpr int setupWork = 12;

std::uint32_t hashOfState(const Run& run) {
    const auto mixed = [](std::uint32_t hash, int value) {
        hash = (hash + static_cast<std::uint32_t>(value)) * 0x9E3779B1U;
        return hash ^ (hash >> 15U);
    };
    // A sum, since the order of the changes makes no difference.
    std::uint32_t hash = run.isSolidNow(Solid::OnceSwitched) ? 0x8000U : 0;
    for (const int cell : run.changedCells())
        hash += mixed(1, cell);
    for (const int crate : run.crates())
        hash = mixed(hash, crate);
    for (const Danger& danger : run.dangers().all())
        hash = mixed(hash, danger.cell * ticksPerPhase + run.tick() % ticksPerPhase);
    return mixed(hash, run.heroCell()) | 0x80000000U;
}

bool setsSomethingOff(const Events& events) {
    return std::any_of(events.begin(), events.end(), [](const Event& event) {
        return event.kind != Event::Stepped && event.kind != Event::Bumped && event.kind < Event::GatesOpened;
    });
}

} // namespace

PlainLevel levelOfGrid(const PaddedGrid& grid) {
    std::vector<Tile> tiles;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (grid.contains(grid.pointOf(cell)))
            tiles.push_back(grid.at(cell));
    }
    PlainValue preview = PlainValue::ofNumber(shortestPreview);
    preview.key = previewKey;
    return {.grid = {grid.width(), grid.height(), std::move(tiles)},
            .keys = {.kind = PlainValue::Object, .items = {preview}}};
}

std::optional<ExhaustiveResult> ExhaustiveSearch::explore(const PaddedGrid& grid, Pace pace, int mostStates) {
    begin(grid, pace);
    if (!search(mostStates, false) || !m_firstWin)
        return std::nullopt;

    Run run = m_runs.front();
    ExhaustiveResult found{.states = m_count, .route = {run.heroCell()}};
    int lastPush = waitAction;
    for (const Step& step : shortestWin()) {
        play(run, step.action);
        ++found.moves;
        found.used |= step.uses;
        const bool pushes = happened(m_events, Event::CratePushed);
        found.depth += int{setsSomethingOff(m_events) && !(pushes && step.action == lastPush)};
        lastPush = pushes ? step.action : waitAction;
        for (const Event& event : m_events) {
            if (event.kind == Event::Stepped || event.kind == Event::Slid)
                found.route.push_back(event.cell);
        }
    }
    found.needed = found.used & ~avoidedByWins();
    return found;
}

std::optional<int> ExhaustiveSearch::fewestMoves(const PaddedGrid& grid, int mostStates) {
    begin(grid, Slow);
    if (!search(mostStates, true))
        return std::nullopt;
    return m_firstWin ? static_cast<int>(shortestWin().size()) : neverWon;
}

void ExhaustiveSearch::begin(const PaddedGrid& grid, Pace pace) {
    Run run(std::make_shared<const Board>(levelOfGrid(grid)));
    const Board& board = run.board();
    m_work += setupWork;
    m_pace = pace;
    m_hasDangers = !board.dangers().empty();
    m_moverUses.assign(board.cellCount(), 0);
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        m_moverUses[cell] = (board.at(cell) == CoinDoor ? bitOf(Mechanic::CoinDoors) : 0) |
                            (board.at(cell) == Gate ? bitOf(Mechanic::Plates) : 0) |
                            (board.at(cell) == BlockUp ? bitOf(Mechanic::Switches) : 0);
    }
    m_heroUses = m_moverUses;
    for (const int danger : board.dangers())
        m_heroUses[danger] |= thingOf(board.at(danger)) == Chaser ? bitOf(Mechanic::Chasers) : 0;
    for (const int laser : board.lasers()) {
        const int step = board.offsetOf(behaviourOf(board.at(laser)).direction);
        for (int cell = run.beamEnd(laser); cell != laser; cell -= step)
            m_heroUses[cell] |= bitOf(Mechanic::Lasers);
    }

    while (!run.takesInput() && !run.isOver())
        run.advance();
    m_count = 0;
    m_foundBy.clear();
    m_steps.clear();
    m_firstWin.reset();
    m_table.assign(1024, {});
    numberOf(run);
}

bool ExhaustiveSearch::search(int mostStates, bool stopsAtWin) {
    Run next = m_runs.front();
    for (int from = 0; from < m_count && !m_runs.front().isOver(); ++from) {
        ++m_work;
        for (int action = 0; action < waitAction + int{m_hasDangers}; ++action) {
            next = m_runs[from];
            play(next, action);
            if (next.outcome() == Outcome::Died || (!m_hasDangers && m_events.front().kind == Event::Bumped))
                continue;
            if (next.isOver() && !m_firstWin)
                m_firstWin = static_cast<int>(m_steps.size());
            const int to = next.isOver() ? won : numberOf(next);
            m_steps.push_back({from, to, action, usesOfEvents()});
        }
        if (stopsAtWin && m_firstWin)
            return true;
        if (m_count > mostStates)
            return false;
    }
    return true;
}

void ExhaustiveSearch::play(Run& run, int action) {
    m_events.clear();
    run.advance(action == waitAction ? Run::Action() : Move{static_cast<Move::Kind>(action)}, &m_events);
    for (int tick = 1; m_hasDangers && tick < m_pace; ++tick)
        run.advance();
}

MechanicSet ExhaustiveSearch::usesOfEvents() const {
    const auto slideFrom = [this](int cell) {
        return bitOf(groundOf(m_runs.front().board().at(cell)) == Ice ? Mechanic::Ice : Mechanic::Belts);
    };
    MechanicSet uses = 0;
    for (const Event& event : m_events) {
        if (event.kind == Event::Stepped || event.kind == Event::Slid)
            uses |= m_heroUses[event.cell];
        if (event.kind == Event::CratePushed || event.kind == Event::CrateSlid)
            uses |= m_moverUses[event.cell];
        if (event.kind == Event::Slid || event.kind == Event::CrateSlid)
            uses |= slideFrom(event.from);
        uses |= (event.kind == Event::TargetFilled ? bitOf(Mechanic::Crates) : 0) |
                (event.kind == Event::CrateFell ? bitOf(Mechanic::Pits) : 0) |
                (event.kind == Event::FloorCollapsed ? bitOf(Mechanic::Cracks) : 0) |
                (event.kind == Event::DoorOpened ? bitOf(Mechanic::Keys) : 0);
    }
    return uses;
}

int ExhaustiveSearch::numberOf(const Run& run) {
    const auto slotOf = [this](std::uint32_t hash, auto holdsIt) {
        std::size_t slot = hash & (m_table.size() - 1);
        while (m_table[slot].first != 0 && !(m_table[slot].first == hash && holdsIt(m_table[slot].second)))
            slot = (slot + 1) & (m_table.size() - 1);
        return slot;
    };
    const std::uint32_t hash = hashOfState(run);
    auto& entry = m_table[slotOf(hash, [&](int state) { return isSameState(m_runs[state], run); })];
    if (entry.first != 0)
        return entry.second;

    entry = {hash, m_count};
    if (m_count < std::ssize(m_runs))
        m_runs[m_count] = run;
    else
        m_runs.push_back(run);
    m_foundBy.push_back(static_cast<int>(m_steps.size()));
    if (2 * m_count > std::ssize(m_table)) {
        for (const auto& old : std::exchange(m_table, decltype(m_table)(4 * m_table.size()))) {
            if (old.first != 0)
                m_table[slotOf(old.first, [](int /*state*/) { return false; })] = old;
        }
    }
    return m_count++;
}

bool ExhaustiveSearch::isSameState(const Run& first, const Run& second) const {
    // The keys and coins that are held follow from the tiles.
    return first.heroCell() == second.heroCell() && first.crates() == second.crates() &&
           first.isSolidNow(Solid::OnceSwitched) == second.isSolidNow(Solid::OnceSwitched) &&
           first.tiles().tiles() == second.tiles().tiles() &&
           (!m_hasDangers ||
            (first.dangers().all() == second.dangers().all() && first.areChasersAwake() == second.areChasersAwake() &&
             first.tick() % ticksPerPhase == second.tick() % ticksPerPhase));
}

std::vector<ExhaustiveSearch::Step> ExhaustiveSearch::shortestWin() const {
    std::vector<Step> steps{m_steps[m_firstWin.value_or(0)]};
    while (steps.back().from != 0)
        steps.push_back(m_steps[m_foundBy[steps.back().from]]);
    std::reverse(steps.begin(), steps.end());
    return steps;
}

MechanicSet ExhaustiveSearch::avoidedByWins() const {
    // For each state, the mechanics that some way to it does without. The win is state -1.
    std::vector<MechanicSet> avoided(m_count + 1);
    avoided[1] = ~0U;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Step& step : m_steps) {
            const MechanicSet more = avoided[step.from + 1] & ~step.uses & ~avoided[step.to + 1];
            avoided[step.to + 1] |= more;
            grew = grew || (more != 0 && step.to < step.from);
        }
    }
    return avoided.front();
}

} // namespace lc::puzzle
