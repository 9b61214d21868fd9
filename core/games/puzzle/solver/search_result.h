#pragma once

#include "core/engine/verdict.h"
#include "core/games/puzzle/rules/run.h"
#include "core/games/puzzle/solver/flaw.h"

namespace lc::puzzle {

/// An input of a replay.
struct TimedMove {
    int tick = 0;
    Move move;
};
using Moves = std::vector<TimedMove>;

struct SearchResult {
    Verdict verdict = Verdict::Unknown;
    Moves inputs;
    /// Of the win, once the rules have played it.
    RunSummary summary;
    /// True only when no run is proved to do better.
    bool optimal = false;
    Flaw reason;

    bool isWinnable() const { return verdict == Verdict::Winnable; }
};

} // namespace lc::puzzle
