#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "core/level/findings.h"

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

QList<Input> inputsOf(const Board& board, int from, const Route& route);
Replay replayOf(const Board& board, const Route& route);
/// The route of a legal replay, without its bumps into walls.
Route routeOf(const Board& board, const Replay& replay);
/// The origin, then each arrival.
QList<Waypoint> waypointsOf(const Board& board, const SearchStart& origin, const Route& route);

} // namespace lc::puzzle
