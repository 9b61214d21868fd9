#include "core/games/platformer/solver/distance_field.h"

namespace lc::platformer {

DistanceField::DistanceField(const ReachabilityMap& reachability, const std::vector<int>& targets)
    : m_reachability(reachability), m_distances(reachability.spotCount(), lost) {
    for (const int spot : targets) {
        if (std::exchange(m_distances[spot], 0) == lost)
            m_waiting.front().push_back(spot);
    }
    m_waitingCount = static_cast<qint64>(m_waiting.front().size());
}

int DistanceField::distanceFrom(int spot, Budget& budget) {
    for (; m_distances[spot] > m_radius && m_waitingCount > 0; ++m_radius) {
        std::vector<int>& edge = m_waiting.at(m_radius % m_waiting.size());
        for (const int near : edge) {
            m_reachability.forEachNeighbour(near, [&](int side) {
                const int distance = m_radius + m_reachability.effortOf(side, near);
                if (distance < m_distances[side]) {
                    m_distances[side] = static_cast<quint16>(distance);
                    m_waiting.at(distance % m_waiting.size()).push_back(side);
                    ++m_waitingCount;
                }
            });
        }
        budget.spend(static_cast<qint64>(edge.size()) / 2 + 1);
        m_waitingCount -= static_cast<qint64>(edge.size());
        edge.clear();
    }
    return m_distances[spot];
}

} // namespace lc::platformer
