#pragma once

#include "core/games/puzzle/solver/search_result.h"

namespace lc::puzzle {

/// The player gets to a cell by the input on a tick.
struct Arrival {
    int cell = 0;
    int tick = 0;
    bool jumped = false;
    bool pushed = false;
};
using Route = std::vector<Arrival>;

/// Where a search sets out, and how fast its player is.
struct SearchStart {
    int cell = 0;
    /// The player stands there from this tick on.
    int since = 0;
    int firstInput = 0;
    /// The fewest ticks between two inputs.
    int pace = 1;

    static SearchStart ofLevel(const Board& board, int pace) {
        return {board.start(), 0, board.firstInputTick(), pace};
    }
};

Moves inputsOf(const Board& board, int from, const Route& route);
/// The route of legal inputs from the start, without their bumps into walls.
Route routeOf(const Board& board, const Moves& inputs);
UncheckedReplay replayOf(const Moves& inputs);

} // namespace lc::puzzle
