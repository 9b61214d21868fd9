#pragma once

#include "core/games/puzzle/solver/static_distances.h"

namespace lc::puzzle {

/// For every set of coins in hand, the cheapest way to finish if there were no dangers (Held and Karp's table).
/// It guides the exact search. Only the given coins count; with none it is the way to the exit.
class CoinTable {
public:
    /// 80 MB of table.
    static constexpr int maxCoins = 20;
    /// What building a table takes from a budget.
    static std::int64_t stepsFor(const Board& board, int coinCount);

    /// Unusable if the budget is used up afterwards.
    CoinTable(const StaticDistances& distances, std::vector<int> coins, Budget& budget);

    /// The set in hand after stepping on the cell.
    std::uint32_t afterEntering(int cell, std::uint32_t inHand) const;
    /// A lower bound on the cost of the rest, with the coins still to take counted against it.
    int costToFinish(int cell, std::uint32_t inHand) const;

private:
    const Board& m_board;
    std::vector<int> m_coins;
    std::vector<int> m_toExit;
    std::vector<std::vector<int>> m_toCoin;
    /// By the set in hand, then by the coin stood on.
    std::vector<int> m_rest;
};

} // namespace lc::puzzle
