#pragma once

#include "core/race/protocol.h"

#include <variant>

/// What a server sends. The decoders are pure and take any bytes.
namespace lc::race {

/// Who leads the room, and what they chose.
struct LeaderState {
    int leader = 0;
    int size = defaultMazeSize;
};
struct PhaseChange {
    Phase phase = Phase::Lobby;
    int round = 0;
    int msLeft = 0;
    int msRun = 0;
    /// Sent with a countdown and in a welcome.
    std::optional<maze::Maze> maze;
};
struct Welcome {
    int id = 0;
    QString token;
    QList<Player> players;
    LeaderState lead;
    PhaseChange phaseChange;
    std::optional<RoundResult> result;
};
struct PlayerLeft {
    int id = 0;
};
struct Bye {
    Reason reason = Reason::None;
};
/// A type of message that a later server may add.
struct UnknownMessage {};

using ServerMessage =
    std::variant<UnknownMessage, Welcome, Player, PlayerLeft, LeaderState, PhaseChange, RoundResult, Bye>;

struct Snapshot {
    /// The low 16 bits of the round, and of the count of the receiver's steps that the server has dealt with.
    quint16 round = 0;
    quint16 taken = 0;
    QList<std::pair<int, QPoint>> places;
};

/// Nothing if the message is broken. Names come out tidied, whatever the server did.
std::optional<ServerMessage> decodeServerMessage(const QString& text);
std::optional<Snapshot> decodeSnapshot(const QByteArray& bytes);

QString encode(const Welcome& welcome);
QString encode(const Player& player);
QString encode(PlayerLeft departure);
QString encode(LeaderState lead);
QString encode(const PhaseChange& phaseChange);
QString encode(const RoundResult& result);
QString encode(Bye bye);
QByteArray encode(const Snapshot& snapshot);
/// Rewrites the one field in which two receivers' snapshots differ.
void setTaken(QByteArray& snapshot, quint16 taken);

/// The name on the wire of a reason that a server gives.
QString reasonId(Reason reason);

} // namespace lc::race
