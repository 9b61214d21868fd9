#pragma once

#include "core/engine/verdict.h"
#include "core/games/puzzle/solver/sokoban/floor_plan.h"

namespace lc::puzzle::sokoban {

struct Answer {
    Verdict verdict = Verdict::Unknown;
    /// Each as a side.
    std::vector<int> moves;
    /// Proved: no win has fewer.
    bool hasFewestMoves = false;
};

/// `knownWin`, unless it is empty, must win.
Answer solve(const FloorPlan& plan, bool wantsFewestMoves, const std::vector<int>& knownWin, Budget& budget);

} // namespace lc::puzzle::sokoban
