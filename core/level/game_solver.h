#pragma once

#include "core/level/budget.h"
#include "core/level/findings.h"
#include "core/level/level.h"

namespace lc {

/// Whether a solver's model, which knows these tiles, covers the whole grid. On any other grid it proves nothing.
template <typename Tiles>
bool holdsOnly(const Tiles& grid, std::initializer_list<Tile> known) {
    std::array<bool, 256> isKnown{};
    for (const Tile tile : known)
        isKnown[tile] = true;
    return std::all_of(grid.begin(), grid.end(), [&](Tile tile) { return isKnown[tile]; });
}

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
