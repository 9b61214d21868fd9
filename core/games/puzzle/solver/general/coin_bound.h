#pragma once

#include "core/games/puzzle/solver/general/move_bounds.h"

namespace lc::puzzle {

/// A lower bound on what the way to the exit and the coins that it leaves behind still cost, in the units of `cost`.
/// It comes from a table of the best order for each set of coins (Held and Karp's), over the distances of MoveBounds.
class CoinBound {
public:
    CoinBound(const Run& start, const StaticReach& reach, const MoveBounds& bounds, int pace, Budget& budget);

    /// How many of the coins that are left might be taken.
    int coinsLeft(const Run& run) const { return m_mostCoins - run.score().coins; }
    /// False if there are too many coins for a table, and the bound takes them all to lie on the way.
    bool hasTable() const { return !m_rest.empty(); }
    int lossLeft(const Run& run) const;

private:
    /// The least loss by way of one of the coins in `left`, or none, given the moves to each.
    template <typename MovesTo>
    int leastLoss(unsigned left, int movesToExit, MovesTo movesTo) const;

    const MoveBounds& m_bounds;
    int m_moveCost;
    int m_mostCoins = 0;
    std::vector<int> m_coins;
    std::vector<MoveDistances> m_toCoin;
    /// By the set that is left, then by the coin that was just taken.
    std::vector<int> m_rest;
};

} // namespace lc::puzzle
