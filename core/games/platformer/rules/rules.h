#pragma once

#include "core/games/platformer/rules/compiled_level.h"
#include "core/games/platformer/rules/state.h"

/// Rules 1 of the platformer. Released levels and replays depend on every number here.
namespace lc::platformer {

constexpr int athleticJumps = 3;
constexpr int dumbbellTicks = 8 * ticksPerSecond;

/// In units a tick.
constexpr int runSpeed(Physics physics) {
    return (physics == Physics::Classic ? 7 * unitsPerTile : 250 * unitsPerPixel) / ticksPerSecond;
}

/// In units a tick, each tick.
constexpr int gravity(Physics physics) {
    return (physics == Physics::Classic ? 30 * unitsPerTile : 2000 * unitsPerPixel) / ticksPerSecond / ticksPerSecond;
}

/// The most that the player can rise, in units, between leaving the ground and landing.
int highestRise(Physics physics, bool isBoosted);

/// The state at tick 0 of a player who begins in that box.
State firstState(const CompiledLevel& compiled, const Box& start);
/// Plays one tick, and adds what happened to `events` if that is given. After the end nothing happens.
void step(const CompiledLevel& compiled, State& state, Keys keys, std::vector<Event>* events = nullptr);
/// Whether all that must be collected has been.
bool isGoalOpen(const CompiledLevel& compiled, const State& state);
/// What a win now would score, before it is clamped at zero.
int meritOf(const State& state);
RunSummary summaryOf(const CompiledLevel& compiled, const State& state);

} // namespace lc::platformer
