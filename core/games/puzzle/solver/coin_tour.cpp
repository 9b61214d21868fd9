#include "core/games/puzzle/solver/coin_tour.h"

namespace lc::puzzle {
namespace {

constexpr size_t maxTourCoins = 400;

/// A path from the start (stop 0) over coins to the exit (the last stop), bettered by small changes.
class Tour {
public:
    explicit Tour(std::vector<std::vector<int>> costs) : m_costs(std::move(costs)) {
        const int exit = static_cast<int>(m_costs.size()) - 1;
        m_stops = {0, exit};
        for (int coin = 1; coin < exit; ++coin)
            insert(coin, cost::infinite);
    }

    /// Every coin goes in first and is dropped later, so that a far cluster is judged as a whole.
    void improve(Budget& budget) {
        const auto round = static_cast<std::int64_t>(m_costs.size() * m_costs.size() / 4);
        while (budget.spend(round) && (reverseStretches() || moveStretches() || dropStretch() || takeBackCoins())) {
        }
    }

    std::vector<int> coinStops() const { return {m_stops.begin() + 1, m_stops.end() - 1}; }

private:
    std::int64_t leg(int from, int to) const { return m_costs[m_stops[from]][m_stops[to]]; }
    int last() const { return static_cast<int>(m_stops.size()) - 1; }

    bool insert(int coin, std::int64_t limit) {
        int place = 0;
        for (int at = 1; at <= last(); ++at) {
            const std::int64_t detour =
                std::int64_t{m_costs[coin][m_stops[at - 1]]} + m_costs[coin][m_stops[at]] - leg(at - 1, at);
            if (detour < limit) {
                limit = detour;
                place = at;
            }
        }
        if (place > 0)
            m_stops.insert(m_stops.begin() + place, coin);
        return place > 0;
    }

    bool reverseStretches() {
        bool changed = false;
        for (int from = 1; from < last(); ++from) {
            for (int to = from + 1; to < last(); ++to) {
                if (leg(from - 1, to) + leg(from, to + 1) < leg(from - 1, from) + leg(to, to + 1)) {
                    std::reverse(m_stops.begin() + from, m_stops.begin() + to + 1);
                    changed = true;
                }
            }
        }
        return changed;
    }

    bool moveStretches() {
        bool changed = false;
        for (int from = 1; from < last(); ++from) {
            for (int to = from; to < std::min(from + 3, last()); ++to)
                changed = moveStretch(from, to) || changed;
        }
        return changed;
    }

    bool moveStretch(int from, int to) {
        const std::int64_t saved = leg(from - 1, from) + leg(to, to + 1) - leg(from - 1, to + 1);
        for (int at = 1; at <= last(); ++at) {
            if ((at >= from && at <= to + 1) || leg(at - 1, from) + leg(to, at) - leg(at - 1, at) >= saved)
                continue;
            const auto stops = m_stops.begin();
            if (at < from)
                std::rotate(stops + at, stops + from, stops + to + 1);
            else
                std::rotate(stops + from, stops + to + 1, stops + at);
            return true;
        }
        return false;
    }

    bool dropStretch() {
        std::int64_t bestGain = 0;
        std::pair<int, int> best;
        for (int from = 1; from < last(); ++from) {
            std::int64_t walked = leg(from - 1, from);
            for (int to = from; to < last(); ++to) {
                walked += leg(to, to + 1);
                const std::int64_t gain = walked - leg(from - 1, to + 1) - std::int64_t{cost::coin} * (to - from + 1);
                if (gain > bestGain) {
                    bestGain = gain;
                    best = {from, to + 1};
                }
            }
        }
        m_dropped.insert(m_dropped.end(), m_stops.begin() + best.first, m_stops.begin() + best.second);
        m_stops.erase(m_stops.begin() + best.first, m_stops.begin() + best.second);
        return bestGain > 0;
    }

    bool takeBackCoins() {
        return std::erase_if(m_dropped, [&](int coin) { return insert(coin, cost::coin); }) > 0;
    }

    std::vector<std::vector<int>> m_costs;
    std::vector<int> m_stops;
    std::vector<int> m_dropped;
};

} // namespace

std::optional<std::vector<int>> planCoinTour(const StaticDistances& distances, int from, Budget& budget) {
    const Board& board = distances.board();
    std::vector<int> places{from};
    places.insert(places.end(), distances.coins().begin(), distances.coins().end());
    if (places.size() > maxTourCoins ||
        static_cast<std::int64_t>(places.size()) * board.cellCount() * 2 > budget.stepsLeft() / 2)
        return std::nullopt;

    const size_t exit = places.size();
    std::vector<std::vector<int>> costs(exit + 1, std::vector<int>(exit + 1));
    for (size_t goal = 1; goal <= exit; ++goal) {
        const std::vector<int> field =
            distances.costsTo(goal == exit ? board.exits() : std::vector{places[goal]}, budget);
        if (budget.isUsedUp())
            return std::nullopt;
        for (size_t place = 0; place < exit; ++place)
            costs[goal][place] = costs[place][goal] = field[places[place]];
    }

    Tour tour(std::move(costs));
    budget.lend(budget.stepsLeft() / 2, [&](Budget& part) { tour.improve(part); });
    std::vector<int> order = tour.coinStops();
    for (int& stop : order)
        stop = places[stop];
    return order;
}

} // namespace lc::puzzle
