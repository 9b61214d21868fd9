#pragma once

#include "core/games/platformer/rules/compiled_level.h"
#include "core/games/platformer/rules/state.h"

namespace lc::platformer {

/// Calls `test` with each cell of the grid in these columns and rows and its tile, in reading order, until it is true.
template <typename Test>
bool anyCellIn(const PlainGrid& grid, int firstColumn, int lastColumn, int firstRow, int lastRow, Test test) {
    const int width = grid.width();
    const Tile* const tiles = grid.tiles().data();
    for (int row = std::max(0, firstRow); row <= std::min(lastRow, grid.height() - 1); ++row) {
        for (int column = std::max(0, firstColumn); column <= std::min(lastColumn, width - 1); ++column) {
            if (const Tile tile = tiles[row * width + column]; tile != Air && test(Point(column, row), tile))
                return true;
        }
    }
    return false;
}

/// The same for the cells that a box overlaps. Both pass over air.
template <typename Test>
bool anyCellIn(const PlainGrid& grid, const Box& box, Test test) {
    return anyCellIn(grid, cellOf(box.left), cellOf(box.right - 1), cellOf(box.top), cellOf(box.bottom - 1), test);
}

/// The solids that stand still, as they are at one moment of a run. A move looks only at the cells that it enters, so a
/// block that turns solid round something stops it only once it has left.
class Terrain {
public:
    /// As a run begins.
    explicit Terrain(const CompiledLevel& compiled) : m_compiled(&compiled) {}
    /// Follows the state as it changes.
    Terrain(const CompiledLevel& compiled, const State& state) : m_compiled(&compiled), m_state(&state) {}
    /// With every door, block and crumbling block gone.
    static Terrain lastingOf(const CompiledLevel& compiled);

    const CompiledLevel& compiled() const { return *m_compiled; }
    const PlainGrid& grid() const { return m_compiled->grid(); }
    int indexOf(Point cell) const { return cell.y() * grid().width() + cell.x(); }

    /// Whether a cell of the grid is solid from every side.
    bool isSolidAt(Point cell) const;
    bool isLadderTop(Point cell) const;

    /// How much of a move is left before a solid tile, a platform that stands still or a closed side stops it.
    int roomAcross(const Box& box, int dx) const;
    /// A ledge stops a move down too, and so does the top of a ladder unless one is climbing.
    int roomDown(const Box& box, int dy, bool isClimbing = false) const;
    /// Whether one of the first three overlaps the box.
    bool isBlocked(const Box& box) const;
    bool touchesSolidTile(const Box& box) const;

    /// The first cell with that role that the box overlaps. For spikes and portals, only their inner part counts.
    std::optional<Point> touched(const Box& box, Role role) const;
    /// The tile that bears the box: the one under its middle, or else under its edge. Air if none does.
    Tile groundUnder(const Box& box) const;
    /// A box of that size in the middle of the cell, on its floor or else under its ceiling. Nothing if it has no room.
    std::optional<Box> placedIn(Point cell, int width, int height) const;

private:
    bool isSolidAt(Point cell, Tile tile) const;

    const CompiledLevel* m_compiled;
    const State* m_state = nullptr;
    bool m_isLastingOnly = false;
};

} // namespace lc::platformer
