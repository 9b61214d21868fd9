#include "core/games/puzzle/solver/general/coin_bound.h"

#include "core/games/puzzle/solver/static_distances.h"

#include <bit>

namespace lc::puzzle {
namespace {

constexpr size_t mostCoinsInTable = 12;
/// Coins times cells.
constexpr std::int64_t largestCoinTable = 600'000;

} // namespace

template <typename MovesTo>
int CoinBound::leastLoss(unsigned left, int movesToExit, MovesTo movesTo) const {
    int least = movesToExit * m_moveCost + std::popcount(left) * cost::coin;
    for (unsigned rest = left; rest != 0; rest &= rest - 1) {
        const int coin = std::countr_zero(rest);
        least = std::min(least, movesTo(coin) * m_moveCost + m_rest[(left ^ 1U << coin) * m_coins.size() + coin]);
    }
    return least;
}

CoinBound::CoinBound(const Run& start, const StaticReach& reach, const MoveBounds& bounds, int pace, Budget& budget)
    : m_bounds(bounds), m_moveCost(cost::move + pace) {
    const Board& board = start.board();
    std::copy_if(board.coins().begin(), board.coins().end(), std::back_inserter(m_coins), [&](int coin) {
        return thingOf(start.tiles().at(coin)) == Coin && reach.reaches(StaticReach::Hero, coin);
    });
    m_mostCoins = start.score().coins + static_cast<int>(m_coins.size());
    if (m_coins.empty() || m_coins.size() > mostCoinsInTable ||
        std::ssize(m_coins) * board.cellCount() > largestCoinTable)
        return;
    for (const int coin : m_coins)
        m_toCoin.push_back(bounds.distancesTo(StaticReach::Hero, {coin}, budget));
    m_rest.resize(m_coins.size() << m_coins.size());
    budget.spend(std::ssize(m_rest) / 2);
    for (size_t at = 0; at < m_rest.size(); ++at) {
        const int cell = m_coins[at % m_coins.size()];
        m_rest[at] = leastLoss(at / m_coins.size(), bounds.toExit().fromEntering[cell],
                               [&](int coin) { return m_toCoin[coin].fromEntering[cell]; });
    }
}

int CoinBound::lossLeft(const Run& run) const {
    unsigned left = 0;
    for (size_t coin = 0; hasTable() && coin < m_coins.size(); ++coin)
        left |= unsigned{thingOf(run.tiles().at(m_coins[coin])) == Coin} << coin;
    return leastLoss(left, m_bounds.toExit().fromRest[run.heroCell()],
                     [&](int coin) { return m_toCoin[coin].fromRest[run.heroCell()]; });
}

} // namespace lc::puzzle
