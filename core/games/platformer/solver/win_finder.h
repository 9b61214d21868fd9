#pragma once

#include "core/games/platformer/solver/reachability_map.h"
#include "core/games/platformer/solver/route_map.h"
#include "core/games/platformer/solver/search.h"
#include "core/level/findings.h"

#include <functional>

namespace lc::platformer {

/// Searches one level again and again, each time in another way. It proves nothing but wins.
class WinFinder {
public:
    /// From the level's start, which it must have.
    WinFinder(const std::shared_ptr<const CompiledLevel>& compiled, Budget& budget);
    WinFinder(std::shared_ptr<const CompiledLevel> compiled, SearchStart start, Budget& budget);

    /// Any win. An unknown verdict has the cells of what no run reached. `isLost` is asked after each search that
    /// fails, and true ends the searching.
    Solution findAny(const std::function<bool()>& isLost = {});
    /// Tries for everything in reach, and then for a lower weight of distance and shorter holds, which give quicker
    /// runs.
    Solution improve(const Solution& known);
    /// Tries for fewer ticks alone, and briefly.
    Solution shorten(const Solution& known);
    /// One search for no more than a win needs, which holds keys so long and so cannot time them finely.
    std::optional<Win> findHolding(int holdTicks);
    /// Winnable only if the rules play it to a win.
    Solution confirmed(const Replay& replay) const;

private:
    SearchResult searchWith(const SearchStrategy& strategy, size_t attempt);
    int lastTick() const;
    std::vector<int> leastUrgency() const;
    std::vector<int> dumbbellUrgency(size_t attempt) const;
    Solution undecided(const BitSet& collected) const;

    std::shared_ptr<const CompiledLevel> m_compiled;
    SearchStart m_start;
    Budget& m_budget;
    /// Without pieces, where it keeps the runs that pars were taken from.
    std::optional<ReachabilityMap> m_reachability;
    /// With pieces: the last that was used, and its slack.
    std::optional<RouteMap> m_routes;
    int m_slack = 0;
    qint64 m_mapSteps = 150'000;
    /// For each collectible: 0 if it is out of reach, else 1.
    std::vector<int> m_inReach;
};

} // namespace lc::platformer
