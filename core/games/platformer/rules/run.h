#pragma once

#include "core/games/platformer/rules/rules.h"

namespace lc::platformer {

/// One attempt at a level, a tick at a time. A copy is a saved state. The moving platforms and the moving lava are
/// where the course's `boxAt(tick())` says.
class Run {
public:
    /// The course must have a start.
    explicit Run(std::shared_ptr<const CompiledLevel> compiled);

    /// Plays one tick; after the end nothing happens.
    QList<Event> advance(Keys keys);

    const CompiledLevel& compiled() const { return *m_compiled; }
    const State& state() const { return m_state; }
    int tick() const { return m_state.tick; }
    Outcome outcome() const { return m_state.outcome; }
    bool isOver() const { return m_state.outcome != Outcome::Playing; }
    Box player() const { return m_state.player(); }
    /// Of the haunt with that index. A dead one stays where it was stomped.
    Box monster(int index) const;
    bool isCollected(int index) const { return m_state.collected.testBit(index); }
    int collectedOf(Collectible::Kind kind) const { return m_collected.at(kind); }
    bool isGoalOpen() const { return platformer::isGoalOpen(*m_compiled, m_state); }
    /// Nothing without a time limit.
    std::optional<int> ticksLeft() const;
    /// What a win now would score.
    int score() const;
    /// Its figures are `collected`, `total`, `seconds`, and the top left of the player in tiles as `x` and `y`.
    RunResult result() const { return resultOf(*m_compiled, m_state); }

    bool operator==(const Run& other) const { return m_state == other.m_state; }

private:
    std::shared_ptr<const CompiledLevel> m_compiled;
    State m_state;
    std::array<int, 4> m_collected{};
};

/// The keys that a legal replay holds on a tick.
Keys keysAt(const Replay& replay, int tick);
/// Notes the keys of a tick after all that the replay has, if they changed, and makes that tick its end.
void record(Replay& replay, int tick, Keys keys);
/// A replay of the newest rules with no inputs.
Replay emptyReplay();
/// The run at the end of a replay. An illegal replay is an error that names the input.
Result<Run> playReplay(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& replay);

} // namespace lc::platformer
