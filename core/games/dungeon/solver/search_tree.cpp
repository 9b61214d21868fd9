#include "core/games/dungeon/solver/search_tree.h"

namespace lc::dungeon {

int SearchTree::add(int after, const QList<Direction>& directions) {
    m_legs.push_back({after, m_steps.size(), m_steps.size() + directions.size()});
    for (const Direction direction : directions)
        m_steps.push_back(static_cast<std::uint8_t>(direction));
    return static_cast<int>(m_legs.size()) - 1;
}

QList<Direction> SearchTree::directionsTo(int leg) const {
    QList<Direction> directions;
    for (; leg != root; leg = m_legs[leg].after) {
        for (size_t step = m_legs[leg].end; step > m_legs[leg].begin; --step)
            directions.prepend(static_cast<Direction>(m_steps[step - 1]));
    }
    return directions;
}

} // namespace lc::dungeon
