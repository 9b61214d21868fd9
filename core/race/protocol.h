#pragma once

#include "core/games/maze/rules/maze.h"

#include <QCoreApplication>
#include <QString>

#include <functional>

/// The types that the server and its clients share. docs/race-protocol.md has the same numbers.
namespace lc::race {

constexpr int protocolVersion = 1;
constexpr int maxPlayers = 50;
constexpr int defaultMazeSize = 15;
/// The largest whose positions fit the 16 bits of a snapshot.
constexpr int maxMazeSize = 64;
constexpr int maxNameLength = 24;
constexpr int snapshotMs = 50;
constexpr int maxStepsInMessage = 30;
/// Unused ticks that a runner may make up for, so that a hitch in the network costs nothing.
constexpr int maxSavedTicks = 30;
/// Steps that may wait for their ticks. Beyond that, the oldest are passed over.
constexpr int maxWaitingSteps = 120;

struct RaceStrings {
    Q_DECLARE_TR_FUNCTIONS(Race)
};

/// Milliseconds that never go back.
using Clock = std::function<qint64()>;
qint64 steadyMs();

/// Lobby until the leader starts; then Countdown, Running and Results, round after round. After a round that nobody
/// finished, the room goes back to the lobby.
enum class Phase { Lobby, Countdown, Running, Results };

struct Player {
    /// From 1; stays through a reconnection.
    int id = 0;
    /// Plain text from a stranger. No two in a room are the same.
    QString name;
    /// Lower-case letters, digits and hyphens. It may be empty, or one that this program does not know.
    QString avatar;
    int wins = 0;
    /// False while the place is kept for someone whose connection dropped. Their runner is gone meanwhile.
    bool isPresent = true;

    bool operator==(const Player&) const = default;
};

struct RoundResult {
    int round = 0;
    /// 0 if time ran out.
    int winner = 0;
    /// Kept here because the winner may leave.
    QString winnerName;
    int milliseconds = 0;

    bool operator==(const RoundResult&) const = default;
};

/// Why a connection ended.
enum class Reason {
    None,
    Left,
    // Said by the server.
    RoomFull,
    ServerFull,
    NoSuchRoom,
    WrongVersion,
    Malformed,
    TooLarge,
    TooFrequent,
    NotReading,
    Silent,
    Replaced,
    HostLeft,
    ServerStopped,
    // Found by the client.
    Unreachable,
    Untrusted,
    NotARaceServer,
    ConnectionLost,
};

/// Whole sentences for the player; empty for None.
QString explain(Reason reason);

/// One line without control or invisible characters, of at most `maxNameLength` characters. It may come out empty.
QString tidyName(const QString& typed);
/// The avatar's name if it is well formed, or else nothing.
QString tidyAvatar(const QString& avatar);

} // namespace lc::race
