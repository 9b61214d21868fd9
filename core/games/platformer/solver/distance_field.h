#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/solver/search_map.h"

namespace lc::platformer {

/// The effort from a spot to the nearest of some targets. It spreads from them only as far as it is asked.
class DistanceField {
public:
    static constexpr int lost = 0xffff;

    DistanceField(const SearchMap& map, const std::vector<int>& targets);

    /// From the best of the spots, with its effort added. `lost` if no way leads there.
    int distanceFrom(const std::vector<SpotEffort>& spots, Budget& budget);

private:
    void spread(Budget& budget);

    const SearchMap& m_map;
    std::vector<quint16> m_distances;
    /// The spots still to spread from, by their distance, in a ring.
    std::array<std::vector<int>, SearchMap::highestEffort + 1> m_waiting;
    std::vector<SpotEffort> m_moves;
    qint64 m_waitingCount = 0;
    int m_radius = 0;
};

} // namespace lc::platformer
