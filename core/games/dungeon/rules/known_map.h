#pragma once

#include "core/games/dungeon/rules/run.h"

namespace lc::dungeon {

/// The map as the hero knows it. Whatever draws, plans or plays for a person reads tiles from here alone, so nothing
/// under the fog can reach it.
class KnownMap {
public:
    /// Knows what can be seen from where the run stands.
    explicit KnownMap(const Run& run);

    static bool reaches(QPoint offset) { return QPoint::dotProduct(offset, offset) <= balance::sight * balance::sight; }

    /// After every turn. Gives the cells of the enemies and items that it saw for the first time.
    QList<int> look(const Run& run);

    Tile tileAt(int cell) const { return m_known[cell]; }
    /// Unseen, outside the board.
    Tile tileAt(QPoint point) const {
        return m_rect.contains(point) ? m_known[(point.y() + 1) * (m_rect.width() + 2) + point.x() + 1] : Tile{Unseen};
    }
    /// The cells where an enemy or an item has been seen, gone since or not.
    const QList<int>& finds() const { return m_finds; }

private:
    QRect m_rect;
    std::vector<Tile> m_known;
    QList<int> m_finds;
};

} // namespace lc::dungeon
