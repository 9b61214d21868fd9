#pragma once

#include "core/race/client_messages.h"
#include "core/race/limits.h"
#include "core/race/room_state.h"
#include "core/race/server_messages.h"

#include <deque>
#include <vector>

namespace lc::race {

/// The far end of a connection, as a room sees it. None of these calls back into the room.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void send(const QString& text) = 0;
    virtual void send(const QByteArray& bytes) = 0;
    virtual void dismiss(Reason reason) = 0;
};

/// The rules of a race among several people. It has no socket and no clock: each call is told the time.
class Room {
public:
    /// With a `hostKey`, the peer who brings it as their token leads, and until then nobody does. With a `seed`, the
    /// mazes follow from it.
    Room(const Limits& limits, QString hostKey, std::optional<quint32> seed);

    /// False if the room is full or locked. A `person` has at most one place, and needs no token to take it back.
    bool admit(Peer* peer, const Hello& hello, qint64 now, const QString& person = {});
    void handleRequest(const Peer* peer, const ClientMessage& request, qint64 now);
    /// The peer's connection is over. If it only dropped, their place is kept for a while.
    void release(const Peer* peer, bool keepPlace, qint64 now);
    /// Moves on to `now` and sends a snapshot.
    void advance(qint64 now);

    void start(qint64 now);
    void returnToLobby(qint64 now);
    void setNextMazeSize(int size);
    void setLocked(bool isLocked) { m_isLocked = isLocked; }
    /// 0 if the person has no place.
    int idOf(const QString& person) const;
    void rename(int id, const QString& name);
    /// False if there is no such player.
    bool expel(int id);
    RoomState state(qint64 now) const;

    bool isEmpty() const { return m_members.empty(); }
    bool isRacing() const { return m_phase != Phase::Lobby; }
    bool hostHasLeft() const { return m_hostHasLeft; }

private:
    struct Member {
        Player player;
        QString token;
        QString person;
        Peer* peer = nullptr;
        qint64 keptUntil = 0;
        QPoint position = maze::startPosition;
        std::deque<maze::Stick> waiting;
        /// Each step spends one, and each tick of the round gives one.
        int savedTicks = 0;
        quint16 taken = 0;
    };

    Member* memberOf(const Peer* peer);
    Member* memberWithId(int id);
    Member& addMember(const Hello& hello);
    void removeMember(int id);
    QString freeName(const QString& wanted, int id) const;
    void chooseLeader();

    void catchUp(qint64 now);
    void takeSteps(Member& member, qint64 now);
    void beginRound(qint64 now);
    void endRound(Member* winner, qint64 now);
    void enter(Phase phase, qint64 now, int milliseconds);

    PhaseChange phaseChange(qint64 now, bool withMaze) const;
    QList<std::pair<int, QPoint>> places() const;
    void broadcast(const QString& text, const Peer* except = nullptr);
    void sendSnapshot(const Peer* only = nullptr);

    Limits m_limits;
    QString m_hostKey;
    std::optional<Random> m_seeds;
    std::vector<Member> m_members;
    int m_lastId = 0;
    bool m_hostHasLeft = false;
    bool m_isLocked = false;
    LeaderState m_lead;
    Phase m_phase = Phase::Lobby;
    qint64 m_phaseEnd = 0;
    int m_round = 0;
    maze::Maze m_maze;
    qint64 m_startedAt = 0;
    qint64 m_ticks = 0;
    std::optional<RoundResult> m_result;
};

/// 128 bits from the system's random source, in hexadecimal.
QString newToken();

} // namespace lc::race
