#pragma once

#include "core/games/dungeon/rules/run.h"

#include <map>

namespace lc::dungeon {

/// The map as the hero knows it. Whatever draws, plans or plays for a person reads tiles from here alone, so nothing
/// under the fog can reach it.
class KnownMap {
public:
    /// Knows what can be seen from where the run stands.
    explicit KnownMap(const Run& run);

    static bool reaches(Point offset) { return offset.squaredLength() <= balance::sight * balance::sight; }

    /// After every turn. Gives the cells of the things that it saw for the first time.
    std::vector<int> reveal(const Run& run);

    /// A trap is floor until the hero has been next to it, or has seen a stalker on it. Blocks and doors change out of
    /// sight too, since the hero knows what switches and keys do.
    Tile tileAt(int cell) const {
        const Tile tile = m_known.at(cell);
        if (!isBlock(tile))
            return tile;
        return cell == m_heroCell ? Tile{BlockDown} : blockWhen(m_isSwitched, tile);
    }
    /// Unseen, outside the board.
    Tile tileAt(Point point) const { return m_known.contains(point) ? tileAt(m_known.cellOf(point)) : Tile{Unseen}; }
    /// The cells where a thing has been seen, gone since or not. A stalker is listed only where it was seen last.
    const std::vector<int>& seenThings() const { return m_seenThings; }

private:
    Tile seenAt(const Run& run, int cell) const;

    /// With the blocks as they were at the start.
    PaddedGrid m_known;
    std::vector<int> m_seenLocks;
    /// By a stalker's place in Board::things: its place in `m_seenThings`.
    std::map<int, std::size_t> m_seenStalkers;
    int m_heroCell = 0;
    bool m_isSwitched = false;
    std::vector<int> m_seenThings;
};

} // namespace lc::dungeon
