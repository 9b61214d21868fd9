#pragma once

#include "core/engine/replay_cursor.h"
#include "core/engine/state_writer.h"
#include "core/engine/unchecked_replay.h"
#include "core/games/platformer/rules/rules.h"

#include <memory>

namespace lc::platformer {

/// One attempt at a level, a tick at a time. A copy is a saved state. The moving platforms, moving lava and flyers are
/// where their `boxAt(tick())` says.
class Run {
public:
    using Action = Keys;

    /// The level must have a start.
    explicit Run(std::shared_ptr<const CompiledLevel> compiled);

    /// Plays one tick; after the end nothing happens.
    std::vector<Event> advance(Keys keys);

    const CompiledLevel& compiled() const { return *m_compiled; }
    const State& state() const { return m_state; }
    int tick() const { return m_state.tick; }
    Outcome outcome() const { return m_state.outcome; }
    bool isOver() const { return m_state.outcome != Outcome::Playing; }
    Box player() const { return m_state.player(); }
    /// Of the spawn with that index. A dead one stays where it was stomped.
    Box monster(int index) const;
    bool isCollected(int index) const { return m_state.collected.test(index); }
    int collectedOf(Collectible::Kind kind) const { return m_collected.at(kind); }
    bool isGoalOpen() const { return platformer::isGoalOpen(*m_compiled, m_state); }
    /// Nothing without a time limit.
    std::optional<int> ticksLeft() const;
    /// What a win now would score.
    int score() const;
    RunSummary summary() const { return summaryOf(*m_compiled, m_state); }
    /// What never changes in a run. Lengths are in units.
    void writeSetup(StateWriter& writer) const;
    /// All that changes in a run, with the places of all that moves.
    void writeState(StateWriter& writer) const;

    bool operator==(const Run& other) const { return m_state == other.m_state; }

private:
    void countCollected();
    void writePieceSetup(StateWriter& writer) const;
    void writePieceState(StateWriter& writer) const;

    std::shared_ptr<const CompiledLevel> m_compiled;
    State m_state;
    std::array<int, 4> m_collected{};
};

/// Refuses a level that no reader has checked, unless CompiledLevel can take it.
std::optional<RulesError> checkPlainLevel(const PlainLevel& level);
/// Nothing for an input that is not a set of held keys that those rules have.
std::optional<Keys> keysOf(const UncheckedInput& input, int rules);
/// The keys that a replay holds, or its first input that those rules do not allow.
Checked<Timeline<Keys>> timelineOf(const UncheckedReplay& replay, int rules);

} // namespace lc::platformer
