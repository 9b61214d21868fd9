#include "core/games/puzzle/solver/static_distances.h"

#include <queue>

namespace lc::puzzle {

StaticDistances::StaticDistances(const Board& board, std::vector<bool> reachable, int pace)
    : m_board(board), m_reachable(std::move(reachable)), m_pace(pace) {
    std::copy_if(board.coins().begin(), board.coins().end(), std::back_inserter(m_coins),
                 [&](int coin) { return m_reachable[coin]; });
}

std::vector<int> StaticDistances::costsTo(const std::vector<int>& goals, Budget& budget) const {
    std::vector<int> costs(m_board.cellCount(), cost::infinite);
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    const auto offer = [&](int cell, int total) {
        if (total < costs[cell] && m_reachable[cell] && (total == 0 || m_board.at(cell) != Exit)) {
            costs[cell] = total;
            pending.emplace(total, cell);
        }
    };
    for (const int goal : goals)
        offer(goal, 0);

    bool ventsOffered = false;
    std::int64_t settled = 0;
    while (!pending.empty()) {
        const auto [total, cell] = pending.top();
        pending.pop();
        if (total > costs[cell])
            continue;
        ++settled;
        for (const int side : m_board.sides())
            offer(cell + side, total + cost::move + m_pace);
        if (m_board.at(cell) == Vent && !std::exchange(ventsOffered, true)) {
            for (const int vent : m_board.vents())
                offer(vent, total + m_pace);
        }
    }
    budget.spend(2 * settled + m_board.cellCount() / 16);
    return costs;
}

int costOf(const Board& board, const Route& route) {
    std::vector<int> coins;
    int moves = 0;
    for (const Arrival& arrival : route) {
        moves += arrival.jumped ? 0 : 1;
        if (board.at(arrival.cell) == Coin)
            coins.push_back(arrival.cell);
    }
    std::sort(coins.begin(), coins.end());
    const auto coinCount = static_cast<int>(std::unique(coins.begin(), coins.end()) - coins.begin());
    return cost::of(moves, route.back().tick - route.front().tick, coinCount);
}

} // namespace lc::puzzle
