#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

struct StateSearchResult {
    Verdict verdict = Verdict::Unknown;
    /// Of a win: the inputs from where the search began, and where each leaves the hero.
    QList<Input> inputs;
    Route route;
};

/// Searches by playing the real rules, so it is right for every tile, and far slower than the searches over a model.
/// It tries runs nearest the exit first, with at least `pace` ticks between inputs, and stops at the first win.
/// "Unwinnable" means that it has tried every state.
StateSearchResult searchStates(const Run& from, int pace, Budget& budget);

} // namespace lc::puzzle
