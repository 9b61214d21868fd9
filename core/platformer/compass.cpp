#include "core/platformer/compass.h"

namespace lc::platformer {

Compass::Compass(const Territory& territory, const std::vector<int>& targets)
    : m_territory(territory), m_distances(territory.spotCount(), lost) {
    for (const int spot : targets) {
        if (std::exchange(m_distances[spot], 0) == lost)
            m_edge.push_back(spot);
    }
}

int Compass::distanceFrom(int spot, Budget& budget) {
    std::vector<int> next;
    while (m_distances[spot] == lost && !m_edge.empty()) {
        m_radius = std::min(m_radius + 1, lost - 1);
        for (const int from : m_edge) {
            m_territory.forEachNeighbour(from, [&](int side) {
                if (m_distances[side] == lost) {
                    m_distances[side] = static_cast<quint16>(m_radius);
                    next.push_back(side);
                }
            });
        }
        budget.spend(static_cast<qint64>(m_edge.size()) / 2 + 1);
        m_edge.swap(next);
        next.clear();
    }
    return m_distances[spot];
}

} // namespace lc::platformer
