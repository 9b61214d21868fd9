#pragma once

#include "core/games/maze/rules_adapter.h"
#include "core/race/invitation.h"
#include "core/race/protocol.h"

#include <QObject>
#include <QSslCertificate>

#include <memory>

namespace lc::race {

/// A runner as it is to be drawn now.
struct RunnerView {
    int id = 0;
    /// In cells.
    QPointF position;
    /// The way it last moved, of length 1; null until it has.
    QPointF heading;
    bool isMoving = false;
    bool isOwn = false;
};

struct ClientOptions {
    /// With a clock, the own runner moves only when `setStick` or `runners` is called.
    Clock clock;
    /// Trusted beside the system's authorities.
    QList<QSslCertificate> authorities;
    /// The next two are counted in heartbeats.
    int heartbeatMs = 1000;
    int silentHeartbeats = 6;
    int heartbeatsToReconnect = 30;
};

/// One player's side of a race. All that it knows stays readable after the connection ends, until the next `join`.
class Client : public QObject {
    Q_OBJECT
public:
    /// Reconnecting goes back to Joined by itself, or on to Ended.
    enum class State { Idle, Connecting, Joined, Reconnecting, Ended };
    Q_ENUM(State)

    explicit Client(const ClientOptions& options = {}, QObject* parent = nullptr);
    ~Client() override;

    /// The host passes `Server::hostKey`. Joining the same room again after a lost connection takes the old place
    /// back if it is still kept.
    void join(const Invitation& invitation, const QString& name, const QString& avatar, const QString& hostKey = {});
    void leave();

    State state() const;
    /// Why the state is Ended; `explain` puts it in words.
    Reason reason() const;
    Invitation invitation() const;

    int ownId() const;
    /// The one who may start and choose the size; 0 if there is none.
    int leaderId() const;
    bool isLeader() const { return ownId() != 0 && ownId() == leaderId(); }
    /// In the order of joining.
    QList<Player> players() const;
    std::optional<Player> player(int id) const;
    /// Most wins first, then in the order of joining.
    QList<Player> standings() const;

    Phase phase() const;
    /// From 1; 0 before the first.
    int round() const;
    /// This round's, or the last one's; of size 0 before the first.
    const maze::Maze& maze() const;
    int nextMazeSize() const;
    /// Until the start, the time limit or the next maze, by phase; 0 in the lobby.
    int msLeft() const;
    /// How long this round has run.
    int msRun() const;
    std::optional<RoundResult> lastResult() const;

    /// For the leader, in the lobby. Later rounds follow by themselves.
    void start();
    /// For the leader, at any time: from `maze::minSize` to `maxMazeSize`.
    void setNextMazeSize(int size);

    /// Holds until it is set again, through rounds too. It counts only while Running.
    void setStick(maze::Stick stick);
    /// Everyone present at this instant, the own runner last: call it once a frame, at any rate.
    QList<RunnerView> runners();
    /// The own runner by the rules, as predicted and before smoothing.
    QPoint ownPosition() const;

signals:
    void stateChanged();
    /// Someone came, went or won, or the leader changed.
    void playersChanged();
    /// Also on joining, and when the round or its maze changes.
    void phaseChanged();
    void nextMazeSizeChanged();
    /// After `players` has the new wins.
    void roundEnded(const lc::race::RoundResult& result);
    /// Where the server says that each runner is, for each snapshot: ids and positions by the rules.
    void snapshotReceived(const QList<std::pair<int, QPoint>>& places);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace lc::race
