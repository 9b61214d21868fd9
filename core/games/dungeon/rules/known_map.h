#pragma once

#include "core/games/dungeon/rules/run.h"

namespace lc::dungeon {

/// The map as the hero knows it. Whatever draws, plans or plays for a person reads tiles from here alone, so nothing
/// under the fog can reach it.
class KnownMap {
public:
    /// Knows what can be seen from where the run stands.
    explicit KnownMap(const Run& run);

    static bool reaches(Point offset) { return offset.squaredLength() <= balance::sight * balance::sight; }

    /// After every turn. Gives the cells of the enemies and items that it saw for the first time.
    std::vector<int> reveal(const Run& run);

    Tile tileAt(int cell) const { return m_known.at(cell); }
    /// Unseen, outside the board.
    Tile tileAt(Point point) const {
        return m_known.contains(point) ? m_known.at(m_known.cellOf(point)) : Tile{Unseen};
    }
    /// The cells where an enemy or an item has been seen, gone since or not.
    const std::vector<int>& seenThings() const { return m_seenThings; }

private:
    PaddedGrid m_known;
    std::vector<int> m_seenThings;
};

} // namespace lc::dungeon
