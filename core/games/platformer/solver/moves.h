#pragma once

#include "core/games/platformer/rules/rules.h"

namespace lc::platformer {

/// Keys, held until the next choice.
struct Move {
    Keys keys;
    bool isJump = false;
    /// Jump is let go for the first tick, so that it is pressed afresh.
    bool pressesAgain = false;

    Keys keysOn(int tick) const {
        Keys held = keys;
        held.jump = keys.jump && !(pressesAgain && tick == 0);
        return held;
    }
};

/// Fills `moves` with those worth trying. Where two lead to similar states, a search keeps the first.
void listMoves(const CompiledLevel& compiled, const State& state, std::vector<Move>& moves);

} // namespace lc::platformer
