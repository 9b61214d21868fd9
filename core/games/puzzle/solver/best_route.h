#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

struct BestRoute {
    Route route;
    /// Proved: no route at this pace scores more, before the score is clamped at 0.
    bool optimal = false;
};

/// Betters a route that wins until none can be better or the budget is used up. If `mayPickMoment`, every tick for
/// the first input is tried, since the clock only starts with it; otherwise the clock is running already.
BestRoute findBestRoute(const Board& board, const SearchStart& origin, Route win, Budget& budget,
                        bool mayPickMoment = true);

} // namespace lc::puzzle
