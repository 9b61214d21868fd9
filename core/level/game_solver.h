#pragma once

#include "core/engine/budget.h"
#include "core/level/findings.h"
#include "core/level/level.h"

namespace lc {

/// Searches a game's levels for winning runs.
class GameSolver {
public:
    virtual ~GameSolver() = default;

    /// Whether the level can be won, with any winning run.
    virtual Solution decide(const Level& level, Budget& budget) const = 0;
    /// The same, with the best run that the budget finds.
    virtual Solution solve(const Level& level, Budget& budget) const = 0;
    /// Par, its route and the difficulty, given some run that wins.
    virtual SolverReport study(const Level& level, const Replay& win, Budget& budget) const = 0;
    /// Only what is proved: nothing where the budget runs out.
    virtual Unreachable unreachable(const Level& level, Budget& budget) const = 0;
};

} // namespace lc
