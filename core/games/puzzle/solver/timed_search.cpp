#include "core/games/puzzle/solver/timed_search.h"

#include <bit>

namespace lc::puzzle {
namespace {

/// About 200 MB with their index and queue.
constexpr size_t maxLabels = 2'500'000;
constexpr size_t waysPerGoal = 4;
/// How much dearer than the first way onto a goal a further one may be.
constexpr int spareWayCost = 3 * cost::move;
constexpr int stepsPerDeparture = 10;

} // namespace

TimedSearch::Mark TimedSearch::restart(int cell, int tick, bool mayWait) {
    m_labels.clear();
    m_labels.push_back({.arrival = {cell, tick}});
    m_startTick = tick;
    m_mayWaitAtStart = mayWait;
    return 0;
}

std::optional<TimedSearch::Mark> TimedSearch::finish(Mark from, const CoinTable& table, int best, Budget& budget) {
    begin({from}, &table, cost::hopelessFrom(best));
    std::optional<Mark> winner;
    while (const std::optional<Departure> departure = nextDeparture(budget)) {
        const Label& label = m_labels[departure->mark];
        if (m_distances.board().at(label.arrival.cell) != Exit) {
            leave(*departure, budget);
            continue;
        }
        const int total = cost::of(label.moves, label.arrival.tick - m_startTick, std::popcount(label.coins));
        if (total < best) {
            best = total;
            winner = departure->mark;
            m_ceiling = cost::hopelessFrom(best);
        }
    }
    return winner;
}

std::vector<TimedSearch::Mark> TimedSearch::travel(const std::vector<Mark>& from,
                                                   const std::function<bool(int)>& isGoal, int reach, Budget& budget) {
    begin(from, nullptr, cost::infinite);
    m_ceiling = std::min(m_pending.top().bound, cost::infinite - reach) + reach;
    std::vector<Mark> ways;
    while (const std::optional<Departure> departure = nextDeparture(budget)) {
        const int cell = cellAt(departure->mark);
        const bool isNewArrival = departure->mark >= m_firstOfLeg && departure->tick == readyAt(departure->mark);
        if (isNewArrival && (ways.empty() ? isGoal(cell) : cell == cellAt(ways.front()))) {
            ways.push_back(departure->mark);
            if (!m_schedule.isOnLane(cell) || ways.size() == waysPerGoal)
                break;
            m_ceiling = std::min(m_ceiling, departure->bound + spareWayCost);
        } else if (m_distances.board().at(cell) != Exit) {
            leave(*departure, budget);
        }
    }
    return ways;
}

Route TimedSearch::routeTo(Mark mark, bool lastLegOnly) const {
    Route route;
    for (; mark >= (lastLegOnly ? m_firstOfLeg : 1); mark = m_labels[mark].parent)
        route.push_back(m_labels[mark].arrival);
    std::reverse(route.begin(), route.end());
    return route;
}

void TimedSearch::begin(const std::vector<Mark>& from, const CoinTable* table, int ceiling) {
    m_table = table;
    m_ceiling = ceiling;
    m_complete = true;
    m_firstOfLeg = static_cast<Mark>(m_labels.size());
    m_labelsAt.clear();
    m_pending = {};
    for (const Mark mark : from)
        m_pending.push({boundOf(m_labels[mark], readyAt(mark)), readyAt(mark), mark});
}

std::optional<TimedSearch::Departure> TimedSearch::nextDeparture(Budget& budget) {
    if (m_pending.empty() || m_pending.top().bound >= m_ceiling)
        return std::nullopt;
    const Departure departure = m_pending.top();
    m_pending.pop();
    m_complete = m_complete && budget.spend(stepsPerDeparture) && m_labels.size() < maxLabels &&
                 m_schedule.extendTo(departure.tick, budget);
    return m_complete ? std::optional(departure) : std::nullopt;
}

/// The least that a run can cost which leaves the label at `tick`. The table charges every input a full pace, while
/// the clock stops on the last one.
int TimedSearch::boundOf(const Label& label, int tick) const {
    const int sofar = cost::move * label.moves + tick - m_distances.pace() - m_startTick;
    if (!m_table)
        return sofar;
    if (m_distances.board().at(label.arrival.cell) == Exit)
        return sofar - cost::coin * std::popcount(label.coins);
    return sofar - cost::coin * std::popcount(label.coins) + m_table->costToFinish(label.arrival.cell, label.coins);
}

int TimedSearch::readyAt(Mark mark) const {
    return m_labels[mark].arrival.tick + (mark == 0 ? 0 : m_distances.pace());
}

void TimedSearch::leave(const Departure& departure, Budget& budget) {
    const Board& board = m_distances.board();
    const Arrival here = m_labels[departure.mark].arrival;
    if (departure.tick > lastPossibleTick ||
        m_schedule.visitsBy(here.cell, departure.tick) != m_schedule.visitsBy(here.cell, here.tick))
        return;
    for (const int side : board.sides())
        arrive(departure.mark, {here.cell + side, departure.tick, false});
    if (board.at(here.cell) == Vent && budget.spend(2 * static_cast<std::int64_t>(board.vents().size()))) {
        for (const int vent : board.vents()) {
            if (vent != here.cell)
                arrive(departure.mark, {vent, departure.tick, true});
        }
    }
    if (budget.isUsedUp())
        m_complete = false;
    else if (departure.mark != 0 || m_mayWaitAtStart)
        waitForChange(departure, budget);
}

void TimedSearch::arrive(Mark parent, const Arrival& arrival) {
    if (!m_distances.isReachable(arrival.cell) || m_schedule.isDeadly(arrival.cell, arrival.tick))
        return;
    Label label{arrival, m_labels[parent].moves + (arrival.jumped ? 0 : 1), m_labels[parent].coins, parent};
    if (m_table)
        label.coins = m_table->afterEntering(arrival.cell, label.coins);
    const int ready = arrival.tick + m_distances.pace();
    const int bound = boundOf(label, ready);
    if (bound >= m_ceiling)
        return;

    const std::uint64_t place = static_cast<std::uint64_t>(arrival.cell) << 40U |
                                static_cast<std::uint64_t>(m_schedule.visitsBy(arrival.cell, arrival.tick)) << 24U |
                                label.coins;
    // 0 stands for none: that is the origin's mark, which is in no list.
    Mark& first = m_labelsAt[place];
    for (Mark other = first; other > 0; other = m_labels[other].sibling) {
        if (m_labels[other].moves <= label.moves && m_labels[other].arrival.tick <= arrival.tick)
            return;
    }
    label.sibling = std::exchange(first, static_cast<Mark>(m_labels.size()));
    m_labels.push_back(label);
    m_pending.push({bound, ready, first});
}

/// Waiting pays only until a danger leaves a cell that is one input away, so that is the next departure to try.
void TimedSearch::waitForChange(const Departure& departure, Budget& budget) {
    const Board& board = m_distances.board();
    const int cell = cellAt(departure.mark);
    m_watched.clear();
    const auto watch = [&](int other) {
        if (m_schedule.isOnLane(other) && m_distances.isReachable(other))
            m_watched.push_back(other);
    };
    for (const int side : board.sides())
        watch(cell + side);
    if (board.at(cell) == Vent)
        std::for_each(board.vents().begin(), board.vents().end(), watch);
    if (m_watched.empty())
        return;

    for (int tick = (departure.tick / ticksPerPhase + 1) * ticksPerPhase; tick <= lastPossibleTick;
         tick += ticksPerPhase) {
        const int bound = departure.bound + tick - departure.tick;
        if (bound >= m_ceiling)
            return;
        if (!budget.spend(std::ssize(m_watched)) || !m_schedule.extendTo(tick, budget)) {
            m_complete = false;
            return;
        }
        if (m_schedule.isDeadly(cell, tick))
            return;
        if (std::any_of(m_watched.begin(), m_watched.end(), [&](int other) {
                return m_schedule.isDeadly(other, tick - 1) && !m_schedule.isDeadly(other, tick);
            })) {
            m_pending.push({bound, tick, departure.mark});
            return;
        }
    }
}

} // namespace lc::puzzle
