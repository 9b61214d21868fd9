#include "core/games/puzzle/solver/coin_table.h"

#include <bit>

namespace lc::puzzle {
namespace {

std::int64_t stepsForOneSet(std::int64_t coinCount) {
    return 1 + coinCount * coinCount / 32;
}

} // namespace

std::int64_t CoinTable::stepsFor(const Board& board, int coinCount) {
    return (std::int64_t{1} << coinCount) * stepsForOneSet(coinCount) +
           std::int64_t{2} * (coinCount + 1) * board.cellCount();
}

CoinTable::CoinTable(const StaticDistances& distances, std::vector<int> coins, Budget& budget)
    : m_board(distances.board()), m_coins(std::move(coins)), m_toExit(distances.costsTo(m_board.exits(), budget)) {
    std::sort(m_coins.begin(), m_coins.end());
    for (const int coin : m_coins) {
        if (budget.isUsedUp())
            return;
        m_toCoin.push_back(distances.costsTo({coin}, budget));
    }

    const size_t count = m_coins.size();
    const std::uint32_t all = (1U << count) - 1;
    m_rest.resize((size_t{all} + 1) * count);
    for (std::uint32_t inHand = all; inHand > 0 && budget.spend(stepsForOneSet(static_cast<std::int64_t>(count)));
         --inHand) {
        for (std::uint32_t left = inHand; left != 0; left &= left - 1) {
            const auto last = static_cast<size_t>(std::countr_zero(left));
            m_rest[inHand * count + last] = costToFinish(m_coins[last], inHand);
        }
    }
}

std::uint32_t CoinTable::afterEntering(int cell, std::uint32_t inHand) const {
    if (m_board.at(cell) != Coin)
        return inHand;
    const auto coin = std::lower_bound(m_coins.begin(), m_coins.end(), cell);
    return coin != m_coins.end() && *coin == cell ? inHand | 1U << (coin - m_coins.begin()) : inHand;
}

int CoinTable::costToFinish(int cell, std::uint32_t inHand) const {
    int best = m_toExit[cell];
    if (best == cost::infinite)
        return best;
    const size_t count = m_coins.size();
    for (std::uint32_t left = ~inHand & ((1U << count) - 1); left != 0; left &= left - 1) {
        const auto next = static_cast<size_t>(std::countr_zero(left));
        best = std::min(best, m_toCoin[next][cell] - cost::coin + m_rest[(inHand | 1U << next) * count + next]);
    }
    return best;
}

} // namespace lc::puzzle
