#pragma once

#include "core/level/budget.h"
#include "core/platformer/territory.h"

namespace lc::platformer {

/// How many spots lie between the player and the nearest of some targets, round walls but heedless of gravity. It
/// spreads from the targets only as far as it is asked.
class Compass {
public:
    static constexpr int lost = 0xffff;

    Compass(const Territory& territory, const std::vector<int>& targets);

    /// `lost` if no way leads there.
    int distanceFrom(int spot, Budget& budget);

private:
    const Territory& m_territory;
    std::vector<quint16> m_distances;
    std::vector<int> m_edge;
    int m_radius = 0;
};

} // namespace lc::platformer
