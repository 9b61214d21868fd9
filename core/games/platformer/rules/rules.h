#pragma once

#include "core/games/platformer/rules/compiled_level.h"
#include "core/games/platformer/rules/state.h"

/// The platformer's rules. A level with none of the pieces plays by rules 1.
namespace lc::platformer {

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
