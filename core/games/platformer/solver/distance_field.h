#pragma once

#include "core/games/platformer/solver/reachability_map.h"
#include "core/level/budget.h"

namespace lc::platformer {

/// The effort from a spot to the nearest of some targets. It spreads from them only as far as it is asked.
class DistanceField {
public:
    static constexpr int lost = 0xffff;

    DistanceField(const ReachabilityMap& reachability, const std::vector<int>& targets);

    /// `lost` if no way leads there.
    int distanceFrom(int spot, Budget& budget);

private:
    const ReachabilityMap& m_reachability;
    std::vector<quint16> m_distances;
    /// The spots still to spread from, by their distance, in a ring.
    std::array<std::vector<int>, ReachabilityMap::hardestMove + 1> m_waiting;
    qint64 m_waitingCount = 0;
    int m_radius = 0;
};

} // namespace lc::platformer
