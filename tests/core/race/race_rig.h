#pragma once

#include "core/race/client.h"
#include "core/race/server.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <list>

namespace lc::test {

/// Runs the event loop until something is so. False after far longer than even a busy machine needs.
bool comesTrue(const std::function<bool()>& isSo);

/// A server and its clients on real sockets, with a clock that moves only when told to.
class RaceRig {
public:
    explicit RaceRig(const race::Limits& limits = {});

    /// A room of a server without a host, which starts listening when first asked.
    race::Invitation room(const QString& name = "hall");
    /// Waits until the client is in or has been refused.
    race::Client& join(const QString& name, const race::Invitation& where, const QString& hostKey = {});
    race::Client& join(const QString& name) { return join(name, room()); }

    int connectionCount() const;

    /// Moves the clock on in frames of 10 ms, with a snapshot every fifth.
    void pass(int milliseconds);
    /// Moves the clock on at once.
    void skip(int milliseconds);
    /// Starts a round and skips its countdown.
    bool startRunning(race::Client& leader, int size);
    /// Steers until the client hears that the round is over.
    bool runHome(race::Client& client);

    qint64 now = 1000;
    race::ClientOptions clientOptions;
    std::function<void()> eachFrame;
    race::Server server;
    std::list<race::Client> clients;
};

/// A TCP proxy on loopback that holds bytes back by the rig's clock, and can cut its connections or go dead.
class RaceProxy {
public:
    RaceProxy(RaceRig& rig, const race::Invitation& target);

    race::Invitation invitation() const { return {"127.0.0.1", m_listener.serverPort(), m_target.room()}; }
    /// Passes on whatever is due, in order.
    void deliver();
    void cut();

    /// Each way.
    int delayMs = 0;
    int jitterMs = 0;
    bool isDead = false;

private:
    struct Pipe {
        QTcpSocket* to = nullptr;
        std::deque<std::pair<qint64, QByteArray>> held;
    };

    void lay(QTcpSocket* from, QTcpSocket* to);

    RaceRig& m_rig;
    race::Invitation m_target;
    Random m_random{5};
    std::list<Pipe> m_pipes;
    QTcpServer m_listener;
};

} // namespace lc::test
