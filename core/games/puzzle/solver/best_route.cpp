#include "core/games/puzzle/solver/best_route.h"

#include "core/games/puzzle/solver/coin_tour.h"
#include "core/games/puzzle/solver/reachability_search.h"
#include "core/games/puzzle/solver/timed_search.h"
#include "core/games/puzzle/solver/verdict.h"

namespace lc::puzzle {
namespace {

/// Up to here the table is so cheap that a tour beforehand would gain nothing.
constexpr int fewCoins = 8;
constexpr StepCount reachabilitySteps = 400'000;
constexpr StepCount maxTourSteps = 200'000'000;

class RouteSearch {
public:
    RouteSearch(const Board& board, const SearchStart& origin, std::vector<bool> reachable, Route win)
        : m_board(board), m_origin(origin), m_distances(board, std::move(reachable), origin.pace),
          m_schedule(board, dangersThatMatter(board, openCells(board, origin.cell))), m_search(m_distances, m_schedule),
          m_best(std::move(win)), m_bestCost(costOf(board, m_best)) {}

    BestRoute run(Budget& budget, bool mayPickMoment) {
        const int coinCount = static_cast<int>(m_distances.coins().size());
        if (coinCount > fewCoins || (coinCount > 0 && m_schedule.hasDangers()))
            budget.lend(std::min(budget.stepsLeft() / 2, maxTourSteps), [&](Budget& part) { followTour(part); });

        const bool fits =
            coinCount <= CoinTable::maxCoins && CoinTable::stepsFor(m_board, coinCount) <= budget.stepsLeft() * 2 / 3;
        if (!fits)
            return {m_best, takesEveryCoinWithoutWaste()};
        const CoinTable table(m_distances, m_distances.coins(), budget);
        if (budget.isUsedUp())
            return {m_best, false};
        if (mayPickMoment) {
            const bool optimal = tryEveryMoment(table, budget);
            return {m_best, optimal};
        }
        offer(m_search.finish(m_search.restart(m_origin.cell, m_origin.firstInput, true), table, m_bestCost, budget));
        return {m_best, false};
    }

private:
    void offer(const std::optional<TimedSearch::Mark>& winner) {
        if (!winner)
            return;
        Route route = m_search.routeTo(*winner);
        if (const int total = costOf(m_board, route); total < m_bestCost) {
            m_best = std::move(route);
            m_bestCost = total;
        }
    }

    /// No run does better than one move for each coin and one for the exit.
    bool takesEveryCoinWithoutWaste() const {
        const int coins = static_cast<int>(m_distances.coins().size());
        return m_bestCost <= cost::of(coins + 1, coins * m_origin.pace, coins);
    }

    /// The cost of the best route if the dangers were gone: a floor for every moment of setting out.
    std::optional<int> costWithoutDangers(const CoinTable& table, Budget& budget) const {
        PatrolSchedule noDangers(m_board, {});
        TimedSearch search(m_distances, noDangers);
        const auto winner =
            search.finish(search.restart(m_origin.cell, m_origin.firstInput, false), table, m_bestCost, budget);
        if (!search.wasComplete())
            return std::nullopt;
        return winner ? costOf(m_board, search.routeTo(*winner)) : m_bestCost;
    }

    /// True if the best route is proved to be so.
    bool tryEveryMoment(const CoinTable& table, Budget& budget) {
        const std::optional<int> floor = m_schedule.hasDangers() ? costWithoutDangers(table, budget) : std::nullopt;
        for (int tick = m_origin.firstInput; tick <= lastPossibleTick; ++tick) {
            if (floor && m_bestCost <= *floor)
                return true;
            if (!m_schedule.extendTo(tick, budget))
                return false;
            if (m_schedule.isDeadly(m_origin.cell, tick) ||
                tick >= m_schedule.seenEverythingBy(m_origin.firstInput).value_or(tick + 1))
                return true;
            offer(m_search.finish(m_search.restart(m_origin.cell, tick, false), table, m_bestCost, budget));
            if (!m_search.wasComplete())
                return false;
        }
        return true;
    }

    /// Goes from coin to coin, in a planned order or else to the nearest, and then to the exit.
    void followTour(Budget& budget) {
        const std::optional<std::vector<int>> order = planCoinTour(m_distances, m_origin.cell, budget);
        std::vector<std::vector<TimedSearch::Mark>> legs{{m_search.restart(m_origin.cell, m_origin.firstInput, true)}};
        std::vector<bool> taken(m_board.cellCount());
        const auto goTo = [&](const std::function<bool(int)>& isGoal, int reach, Budget& part) {
            std::vector<TimedSearch::Mark> ways = m_search.travel(legs.back(), isGoal, reach, part);
            if (ways.empty())
                return false;
            for (const Arrival& arrival : m_search.routeTo(ways.front(), true))
                taken[arrival.cell] = true;
            legs.push_back(std::move(ways));
            return true;
        };
        budget.lend(budget.stepsLeft() / 2, [&](Budget& part) {
            if (!order) {
                while (goTo([&](int cell) { return m_board.at(cell) == Coin && !taken[cell]; }, 2 * cost::coin, part)) {
                }
                return;
            }
            for (const int coin : *order) {
                if (!taken[coin])
                    part.lend(part.stepsLeft() / 2, [&](Budget& leg) {
                        goTo([&](int cell) { return cell == coin; }, reachFor(legs.back().front(), coin), leg);
                    });
            }
        });

        // The last coins may lie in a trap, or too late: give up ever more of them until the exit is reached.
        const CoinTable toExit(m_distances, {}, budget);
        for (size_t dropped = 0; dropped < legs.size() && !budget.isUsedUp(); dropped = 2 * dropped + 1) {
            for (const TimedSearch::Mark from : legs[legs.size() - 1 - dropped]) {
                std::optional<TimedSearch::Mark> winner;
                budget.lend(budget.stepsLeft() / 2,
                            [&](Budget& part) { winner = m_search.finish(from, toExit, cost::infinite / 2, part); });
                offer(winner);
                if (winner)
                    return;
            }
        }
    }

    /// How dear a way to a planned coin may be before the coin is passed over.
    int reachFor(TimedSearch::Mark from, int coin) const {
        const int steps = manhattanDistance(m_board.pointOf(m_search.cellAt(from)), m_board.pointOf(coin));
        return 3 * cost::coin + 4 * cost::move * steps;
    }

    const Board& m_board;
    SearchStart m_origin;
    StaticDistances m_distances;
    PatrolSchedule m_schedule;
    TimedSearch m_search;
    Route m_best;
    int m_bestCost;
};

} // namespace

BestRoute findBestRoute(const Board& board, const SearchStart& origin, Route win, Budget& budget, bool mayPickMoment) {
    std::vector<bool> reachable;
    budget.lend(reachabilitySteps, [&](Budget& part) { reachable = reachableCells(board, origin, part); });
    return RouteSearch(board, origin, std::move(reachable), std::move(win)).run(budget, mayPickMoment);
}

} // namespace lc::puzzle
