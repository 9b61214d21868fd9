#pragma once

#include "core/games/puzzle/solver/coin_table.h"
#include "core/games/puzzle/solver/patrol_schedule.h"
#include "core/games/puzzle/solver/tables/number_table.h"

#include <deque>
#include <functional>
#include <queue>

namespace lc::puzzle {

/// A best-first search over place, time and coins. Between two visits of a danger a cell is one place, since the
/// player can wait there; so only the arrivals that are not both later and longer than another are kept.
class TimedSearch {
public:
    /// An arrival, by its number.
    using Mark = int;

    TimedSearch(const StaticDistances& distances, PatrolSchedule& schedule)
        : m_distances(distances), m_schedule(schedule) {}

    /// Forgets everything, and returns the player on `cell` about to move at `tick`. If `mayWait` is false, the first
    /// input is on that very tick.
    Mark restart(int cell, int tick, bool mayWait);

    /// The cheapest way from `from` to the exit, if it costs less than `best`.
    std::optional<Mark> finish(Mark from, const CoinTable& table, int best, Budget& budget);
    /// The cheapest way onto a cell for which `isGoal` holds, and a few later ways onto the same cell in case the
    /// first is a trap. Gives up on ways that cost `reach` more than the cheapest of `from`.
    std::vector<Mark> travel(const std::vector<Mark>& from, const std::function<bool(int)>& isGoal, int reach,
                             Budget& budget);

    /// False if the last search was cut short, so that it proves nothing.
    bool wasComplete() const { return m_complete; }
    int cellAt(Mark mark) const { return m_labels[mark].arrival.cell; }
    /// The arrivals up to `mark`, leaving out those that were made before the latest search if `lastLegOnly`.
    Route routeTo(Mark mark, bool lastLegOnly = false) const;

private:
    struct Label {
        Arrival arrival;
        int moves = 0;
        std::uint32_t coins = 0;
        Mark parent = -1;
        /// The next label at the same place.
        Mark sibling = -1;
    };
    /// A label, and a tick on which to try leaving it.
    struct Departure {
        int bound = 0;
        int tick = 0;
        Mark mark = 0;

        /// Cheapest first, then furthest along. No two are equal, so every platform's heap agrees.
        bool operator<(const Departure& other) const {
            return std::tie(other.bound, tick, mark) < std::tie(bound, other.tick, other.mark);
        }
    };

    void begin(const std::vector<Mark>& from, const CoinTable* table, int ceiling);
    std::optional<Departure> nextDeparture(Budget& budget);
    int boundOf(const Label& label, int tick) const;
    int readyAt(Mark mark) const;
    void leave(const Departure& departure, Budget& budget);
    void arrive(Mark parent, const Arrival& arrival);
    void waitForChange(const Departure& departure, Budget& budget);

    const StaticDistances& m_distances;
    PatrolSchedule& m_schedule;
    const CoinTable* m_table = nullptr;
    int m_startTick = 0;
    bool m_mayWaitAtStart = false;
    int m_ceiling = cost::infinite;
    bool m_complete = true;
    std::deque<Label> m_labels;
    Mark m_firstOfLeg = 0;
    NumberTable m_labelsAt;
    /// Only for waitForChange, which would otherwise allocate each time.
    std::vector<int> m_watched;
    std::priority_queue<Departure> m_pending;
};

} // namespace lc::puzzle
