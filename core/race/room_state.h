#pragma once

#include "core/race/protocol.h"

#include <QList>
#include <QPoint>

namespace lc::race {

/// A room at one instant, for someone who watches it without a place in it. A value, so it may cross threads.
struct RoomState {
    /// Most wins first, then in the order of joining.
    QList<Player> standings;
    Phase phase = Phase::Lobby;
    /// From 1; 0 before the first.
    int round = 0;
    /// Until the start, the time limit or the next maze, by phase; 0 in the lobby.
    int msLeft = 0;
    int msRun = 0;
    /// This round's, or the last one's; of size 0 before the first.
    maze::Maze maze;
    int nextMazeSize = defaultMazeSize;
    /// The id of each present player, and their position by the rules.
    QList<std::pair<int, QPoint>> places;
    std::optional<RoundResult> lastResult;
};

} // namespace lc::race
