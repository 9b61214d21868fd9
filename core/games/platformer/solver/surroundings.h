#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/rules/terrain.h"

namespace lc::platformer {

/// What free objects and flyers make of each cell for feet that are in it. Nothing that the player does changes it.
struct ObjectMarks {
    enum Mark : quint8 { Closed = 1, Floor = 2, MovingFloor = 4, Bouncy = 8, Prize = 16 };

    ObjectMarks(const CompiledLevel& compiled, Budget& budget);

    /// The cells, and one row above them that stands for all the sky.
    static int cellCountOf(const PlainGrid& grid) { return grid.width() * (grid.height() + 1); }
    static int indexOf(const PlainGrid& grid, Point feet) { return (feet.y() + 1) * grid.width() + feet.x(); }
    /// The cells that hold a place of the box, edges included, as a box whose right and bottom are the last of them.
    static Box feetCellsOf(const PlainGrid& grid, const Box& feet);
    /// Where the middle of the feet is while the player touches a thing.
    static Box feetTouching(const Box& thing);

    template <typename Visit>
    static void forEachIndexIn(const PlainGrid& grid, const Box& feet, Visit visit) {
        const Box cells = feetCellsOf(grid, feet);
        for (int y = cells.top; y <= cells.bottom; ++y) {
            for (int x = cells.left; x <= cells.right; ++x)
                visit(indexOf(grid, {x, y}));
        }
    }

    std::vector<quint8> marks;
};

/// What shots and walkers do when they are left alone for a while.
struct Traffic {
    /// From the keys, doors and blocks of that state.
    Traffic(const CompiledLevel& compiled, State state, Budget& budget);

    /// For each cell of ObjectMarks: whether feet in it can land on one. Empty if the level has neither.
    std::vector<bool> isBouncy;
    bool flipsSwitch = false;
};

/// In steps of a budget: more where many things move in the same place.
int costOfTick(const CompiledLevel& compiled);
/// What the pieces add to that.
int costOfPieces(const PieceState& pieces);

} // namespace lc::platformer
