#pragma once

#include "core/engine/unchecked_replay.h"

namespace lc::puzzle {

struct Move {
    /// The four steps are in the order of Board::sides.
    enum Kind { Up, Down, Left, Right, VentJump };

    Kind kind = Up;
    /// The vent to jump to.
    Point target;

    static std::optional<Move> fromInput(const UncheckedInput& input);
    /// The step that leads from a cell to its neighbour, or else a jump.
    static Move between(Point from, Point to);
    /// Its action in a replay.
    char letter() const;
    /// Where a step leads from `from` if nothing is in the way, or where a jump lands.
    Point destination(Point from) const;
};

} // namespace lc::puzzle
