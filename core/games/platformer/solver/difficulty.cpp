#include "core/games/platformer/solver/difficulty.h"

#include "core/games/platformer/solver/similarity.h"
#include "core/games/platformer/solver/surroundings.h"
#include "core/games/platformer/solver/win_finder.h"

#include <QLocale>

#include <set>

namespace lc::platformer {
namespace {

constexpr int shiftStride = 3;
constexpr qint64 mostTimingSteps = 3'000'000;

/// Plays a run, and plays each of its jumps again a little sooner and later.
class DemandMeter {
public:
    DemandMeter(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& win)
        : m_compiled(*compiled), m_cursor(cursorOf(compiled, win)), m_tickCost(costOfTick(*compiled)) {}

    RunDemands measure() {
        State state = firstState(m_compiled, m_compiled.start().value_or(Box()));
        // The last states in which the player stood, oldest first.
        std::deque<State> runUp;
        std::vector<Event> events;
        while (state.outcome == Outcome::Playing && state.tick < m_cursor.lastTick()) {
            if (isStanding(state)) {
                runUp.push_back(state);
                if (std::ssize(runUp) > RunDemands::roomyTicks)
                    runUp.pop_front();
            }
            step(m_compiled, state, m_cursor.actionAt(state.tick + 1), &events);
            noteMechanisms(std::exchange(events, {}));
            noteDangers(state);
            const bool hasLanded = isStanding(state) || state.outcome == Outcome::Won;
            if (hasLanded && !runUp.empty() && runUp.back().tick < state.tick - 1) {
                timeJump(runUp, state);
                runUp.clear();
            }
        }
        m_demands.ticks = state.tick;
        m_demands.enemies = static_cast<int>(m_enemies.size()) + (m_ticksNearPieces + 44) / 45;
        m_demands.hazards = static_cast<int>(m_hazards.size());
        m_demands.checkpoints = static_cast<int>(m_checkpoints.size());
        if (const std::optional<int>& last = m_compiled.goal().lastTick)
            m_demands.limitPercent = 100 * state.tick / std::max(1, *last);
        return m_demands;
    }

private:
    static bool isStanding(const State& state) { return state.isGrounded || state.isClimbing; }

    void noteMechanisms(const std::vector<Event>& events) {
        for (const Event& event : events) {
            const bool isOwn =
                event.detail == static_cast<int>(Actor::Player) &&
                (event.kind == Event::Sprung || event.kind == Event::Switched || event.kind == Event::Teleported);
            m_demands.mechanisms += isOwn || event.kind == Event::DoorOpened || event.kind == Event::Bounced ? 1 : 0;
        }
    }

    void noteDangers(const State& state) {
        if (state.tick % shiftStride != 0)
            return;
        const Box near = state.player().grown(unitsPerTile, 2 * unitsPerTile);
        const Box under =
            state.player().moved(0, Terrain(m_compiled, state).roomDown(state.player(), 12 * unitsPerTile));
        const Box passed = under.united(near.grown(-unitsPerTile / 2, -unitsPerTile));
        anyCellIn(m_compiled.grid(), passed, [&](Point cell, Tile tile) {
            const Role role = behaviourOf(tile).role;
            if (isDeadly(tile) || role == Role::Stabs || role == Role::Saves)
                (role == Role::Saves ? m_checkpoints : m_hazards).emplace(cell.x(), cell.y());
            return false;
        });
        m_compiled.movingLavaTree().forEachIn(state.player(), [&](int index) { m_enemies.insert(-1 - index); });
        for (int index = 0; index < state.monsters.size(); ++index) {
            const Box& home = m_compiled.monsterSpawns()[index].box;
            if (home.moved(state.monsters[index].left - home.left, 0).overlaps(near.united(under)))
                m_enemies.insert(index);
        }
        // A shot has no number to know it by, so these count by the time spent near them.
        if (state.pieces) {
            forEachBouncerIn(m_compiled, state, near.united(under),
                             [&](const Box& /*box*/, int /*direction*/) { m_ticksNearPieces += shiftStride; });
        }
    }

    void timeJump(const std::deque<State>& runUp, const State& landed) {
        const int takeOff = runUp.back().tick;
        RunDemands::Jump jump;
        for (int shift = -RunDemands::roomyTicks; shift <= RunDemands::roomyTicks; shift += shiftStride) {
            if (jump.window >= RunDemands::roomyTicks || m_steps > mostTimingSteps)
                return;
            // A jump straight after a landing has no run-up here, but a person can step back for one.
            const bool isSooner = shift < 1 - std::ssize(runUp);
            State from = runUp[runUp.size() - 1 + (isSooner ? 0 : std::min(0, shift))];
            const int way = landed.x > from.x ? 1 : -1;
            const Keys approach{(way < 0) != isSooner, (way > 0) != isSooner};
            for (int tick = 0; tick < (isSooner ? -shift : shift); ++tick)
                play(from, approach);
            bool isMade = false;
            for (const bool isSteered : {false, true}) {
                const State end = isMade ? landed : flown(from, takeOff, landed, isSteered);
                isMade = endsAlike(end, landed);
                jump.isFatal = jump.isFatal || end.outcome == Outcome::Died || end.respawns > landed.respawns;
            }
            jump.window += isMade ? shiftStride : 0;
        }
        if (jump.window < RunDemands::roomyTicks)
            m_demands.jumps.push_back({std::max(1, jump.window), jump.isFatal});
    }

    /// With the run's own keys, or else with full jumps that are steered at where it lands.
    State flown(State state, int takeOff, const State& landed, bool isSteered) {
        const int length = landed.tick - takeOff;
        for (int tick = 1; tick <= length + 2 * ticksPerSecond && state.outcome == Outcome::Playing; ++tick) {
            Keys keys = m_cursor.actionAt(takeOff + std::min(tick, length));
            if (isSteered) {
                const int away = (landed.x - state.x) / (unitsPerTile / 4);
                const bool jumpsAgain = state.fallSpeed >= 0 && state.heldJump && state.y + unitsPerTile > landed.y;
                keys = {away<0, away> 0, !(jumpsAgain && m_compiled.physics() == Physics::Athletic)};
            }
            play(state, keys);
            if (tick > 2 && isStanding(state))
                break;
        }
        return state;
    }

    void play(State& state, Keys keys) {
        step(m_compiled, state, keys);
        m_steps += m_tickCost + (state.pieces ? costOfPieces(*state.pieces) : 0);
    }

    bool endsAlike(const State& end, const State& landed) const {
        if (end.outcome != Outcome::Playing || end.respawns > landed.respawns)
            return end.outcome == Outcome::Won;
        const Terrain terrain(m_compiled, landed);
        if (landed.outcome == Outcome::Won || terrain.roomDown(landed.player(), 1) != 0)
            return landed.player()
                .grown(2 * unitsPerTile, landed.outcome == Outcome::Won ? 14 * unitsPerTile : unitsPerTile)
                .overlaps(end.player());
        // One who can walk from there to where the run landed has made it too.
        Box box = end.player();
        while (box.left != landed.x) {
            const int dx = std::clamp(landed.x - box.left, -unitsPerTile / 2, unitsPerTile / 2);
            if (terrain.roomAcross(box, dx) != dx)
                return false;
            box = box.moved(dx, 0);
            box = box.moved(0, terrain.roomDown(box, std::max(0, landed.y - box.top)));
            if (terrain.roomDown(box, 1) != 0)
                return false;
        }
        return box.top == landed.y;
    }

    const CompiledLevel& m_compiled;
    ReplayCursor<Run> m_cursor;
    int m_tickCost;
    qint64 m_steps = 0;
    RunDemands m_demands;
    std::set<int> m_enemies;
    std::set<std::pair<int, int>> m_hazards;
    std::set<std::pair<int, int>> m_checkpoints;
    int m_ticksNearPieces = 0;
};

} // namespace

int RunDemands::points() const {
    int hardest = 0;
    int timing = 0;
    for (const Jump& jump : jumps) {
        const int tightness = (roomyTicks - jump.window) * (jump.isFatal ? 3 : 1);
        hardest = std::max(hardest, tightness);
        timing += tightness / 3;
    }
    // What can kill adds up only from one checkpoint to the next.
    const int risk = (timing + 15 * enemies + 2 * hazards) * 2 / (2 + checkpoints);
    return 2 * hardest + risk + 10 * mechanisms + ticks / 20 + 3 * std::max(0, limitPercent - 40);
}

DifficultyEstimate RunDemands::estimate() const {
    constexpr std::array steps{40, 90, 150, 220, 300, 400, 520, 680, 900};
    DifficultyEstimate estimate{.rating =
                                    1 + static_cast<int>(std::ranges::upper_bound(steps, points()) - steps.begin())};
    estimate.band = estimate.rating <= 3   ? Difficulty::Easy
                    : estimate.rating <= 6 ? Difficulty::Medium
                                           : Difficulty::Hard;
    if (!jumps.empty()) {
        const double window = std::ranges::min(jumps, {}, &Jump::window).window;
        estimate.reasons << PlatformerStrings::tr("%n timed jump(s), the tightest within %1 s", nullptr,
                                                  static_cast<int>(jumps.size()))
                                .arg(QLocale().toString(window / ticksPerSecond, 'f', 2));
    }
    if (enemies > 0)
        estimate.reasons << PlatformerStrings::tr("%n moving danger(s) on the way", nullptr, enemies);
    if (hazards > 0)
        estimate.reasons << PlatformerStrings::tr("%n tile(s) of lava or spikes", nullptr, hazards);
    if (mechanisms > 0)
        estimate.reasons << PlatformerStrings::tr("%n mechanism(s) or bounce(s)", nullptr, mechanisms);
    if (limitPercent > 40)
        estimate.reasons << PlatformerStrings::tr("%1% of the time limit").arg(limitPercent);
    estimate.reasons << PlatformerStrings::tr("a run of %1 s").arg(std::max(1, ticks / ticksPerSecond));
    return estimate;
}

RunDemands demandsOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& win) {
    return DemandMeter(compiled, win).measure();
}

DifficultyEstimate estimateDifficulty(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& win,
                                      qint64 steps) {
    RunDemands easiest = demandsOf(compiled, win);
    Budget budget = Budget::ofSteps(std::min(steps, mostTimingSteps));
    WinFinder finder(compiled, budget);
    for (const int holdTicks : {14, 11, 9, 7}) {
        if (const std::optional<Win> found = budget.isUsedUp() ? std::nullopt : finder.findHolding(holdTicks)) {
            const RunDemands demands = demandsOf(compiled, found->replay);
            easiest = demands.points() < easiest.points() ? demands : easiest;
        }
    }
    return easiest.estimate();
}

} // namespace lc::platformer
