#pragma once

#include "core/race/protocol.h"

namespace lc::race {

/// Enough for full rooms, and for a quarter as many again who are joining or whose drop has not been noticed yet.
constexpr int connectionsFor(int rooms) {
    return rooms * (maxPlayers + maxPlayers / 4);
}

/// What a server allows, and how long it waits. docs/race-server.md lists the same numbers.
struct Limits {
    /// As many full ones as a process holds on two cores, by `./dev bench race`.
    int rooms = 20;
    /// Unfinished handshakes included. See `connectionsFor`.
    int connections = connectionsFor(rooms);
    /// Loopback is exempt, because a reverse proxy brings everyone from there.
    int connectionsPerAddress = 128;

    int messageBytes = 1024;
    int messagesPerSecond = 120;
    int bytesPerSecond = 8 * 1024;
    /// How many seconds of both rates may arrive at once, as they do after a stall in the network.
    int burstSeconds = 5;
    int unsentBytes = 64 * 1024;

    /// The server pings at this interval, and counts the next three in it. It counts heartbeats and reads no clock,
    /// so a server that was itself held up drops nobody for silence.
    int heartbeatMs = 1000;
    int heartbeatsToJoin = 5;
    int heartbeatsToTakePage = 30;
    int silentHeartbeats = 8;

    int keepPlaceMs = 30'000;
    int countdownMs = 3000;
    int resultsMs = 5000;
    /// A round lasts at most this, and `roundMsPerCell` for each cell of the maze.
    int roundMs = 60'000;
    int roundMsPerCell = 700;
};

} // namespace lc::race
