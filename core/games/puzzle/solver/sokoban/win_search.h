#pragma once

#include "core/engine/verdict.h"
#include "core/games/puzzle/solver/sokoban/corrals.h"

namespace lc::puzzle::sokoban {

struct AnyWin {
    Verdict verdict = Verdict::Unknown;
    std::vector<Push> pushes;
};

/// Greedy searches from the start and from the end take turns, until two meet or one has tried everything.
AnyWin findAnyWin(const FloorPlan& plan, const PushDistances& toTargets, Corrals& corrals, Budget& budget);

} // namespace lc::puzzle::sokoban
