#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/score.h"
#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

/// Searches count in tenths of a point lost, which makes a tick cost exactly 1.
namespace cost {
constexpr int move = Score::perMove * 10;
constexpr int coin = Score::perCoin * 10;
constexpr int infinite = 1'000'000'000;
/// Seconds are rounded down, so a run's true cost may lie this far below the sum of its parts.
constexpr int rounding = ticksPerSecond - 1;
/// True costs are multiples of this.
constexpr int grain = 10;
static_assert(Score::perSecond * 10 == ticksPerSecond);

constexpr int of(int moves, int elapsedTicks, int coins) {
    return move * moves + elapsedTicks / ticksPerSecond * ticksPerSecond - coin * coins;
}
/// A run whose parts add up to this much or more cannot have a true cost below `best`.
constexpr int hopelessFrom(int best) {
    return best - grain + rounding + 1;
}
} // namespace cost

/// The board as it would be with the dangers taken away, where costs are lower bounds on the real ones.
class StaticDistances {
public:
    StaticDistances(const Board& board, std::vector<bool> reachable, int pace);

    const Board& board() const { return m_board; }
    int pace() const { return m_pace; }
    bool isReachable(int cell) const { return m_reachable[cell]; }
    const std::vector<int>& coins() const { return m_coins; }

    /// For each cell, the cheapest way to the nearest of `goals` that does not pass over an exit.
    std::vector<int> costsTo(const std::vector<int>& goals, Budget& budget) const;

private:
    const Board& m_board;
    std::vector<bool> m_reachable;
    int m_pace;
    std::vector<int> m_coins;
};

/// The true cost of a whole route.
int costOf(const Board& board, const Route& route);

} // namespace lc::puzzle
