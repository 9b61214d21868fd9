#include "core/games/platformer/solver/distance_field.h"

namespace lc::platformer {

DistanceField::DistanceField(const SearchMap& map, const std::vector<int>& targets)
    : m_map(map), m_distances(map.spotCount(), lost) {
    for (const int spot : targets) {
        if (std::exchange(m_distances[spot], 0) == lost)
            m_waiting.front().push_back(spot);
    }
    m_waitingCount = static_cast<qint64>(m_waiting.front().size());
}

int DistanceField::distanceFrom(const std::vector<SpotEffort>& spots, Budget& budget) {
    for (;; spread(budget)) {
        int least = lost;
        for (const SpotEffort& each : spots)
            least = std::min(least, m_distances[each.spot] + each.effort);
        if (least <= m_radius || m_waitingCount == 0 || spots.empty())
            return least;
    }
}

void DistanceField::spread(Budget& budget) {
    std::vector<int>& edge = m_waiting.at(m_radius % m_waiting.size());
    for (const int near : edge) {
        m_map.movesInto(near, m_moves);
        for (const SpotEffort& move : m_moves) {
            const int distance = m_radius + move.effort;
            if (distance < m_distances[move.spot]) {
                m_distances[move.spot] = static_cast<quint16>(distance);
                m_waiting.at(distance % m_waiting.size()).push_back(move.spot);
                ++m_waitingCount;
            }
        }
    }
    budget.spend(static_cast<qint64>(edge.size()) / 2 + 1);
    m_waitingCount -= static_cast<qint64>(edge.size());
    edge = std::vector<int>();
    ++m_radius;
}

} // namespace lc::platformer
