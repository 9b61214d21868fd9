#include "tests/core/race/race_rig.h"

#include "core/race/listener.h"
#include "tests/support/maze_bot.h"

#include <QNetworkProxy>
#include <QTest>

namespace lc::test {

using race::Client;

bool comesTrue(const std::function<bool()>& isSo) {
    return QTest::qWaitFor(isSo, 30'000);
}

RaceRig::RaceRig(const race::Limits& limits)
    : clientOptions{.clock = [this] { return now; }}, server({limits, 1, clientOptions.clock}) {}

int RaceRig::connectionCount() const {
    return static_cast<int>(server.findChild<race::Listener*>()->connections().size());
}

race::Invitation RaceRig::room(const QString& name) {
    if (!server.isListening() && !server.serve(QHostAddress::LocalHost, 0))
        return {};
    return {"127.0.0.1", server.port(), name};
}

Client& RaceRig::join(const QString& name, const race::Invitation& where, const QString& hostKey) {
    Client& client = clients.emplace_back(clientOptions);
    client.join(where, name, "cat", hostKey);
    comesTrue([&] { return client.state() != Client::State::Connecting; });
    return client;
}

void RaceRig::pass(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 10) {
        now += 10;
        if (now % race::snapshotMs == 0)
            server.advance();
        for (Client& client : clients)
            client.runners();
        if (eachFrame)
            eachFrame();
        // A write and a read for each hop through a proxy and back.
        for (int hop = 0; hop < 8; ++hop)
            QCoreApplication::processEvents();
    }
}

void RaceRig::skip(int milliseconds) {
    now += milliseconds;
    server.advance();
}

bool RaceRig::startRunning(Client& leader, int size) {
    leader.setNextMazeSize(size);
    leader.start();
    if (!comesTrue([&] { return leader.phase() == race::Phase::Countdown; }))
        return false;
    skip(leader.msLeft());
    return comesTrue([&] {
        return std::all_of(clients.begin(), clients.end(), [&](const Client& client) {
            return client.state() != Client::State::Joined ||
                   client.invitation().room() != leader.invitation().room() || client.phase() == race::Phase::Running;
        });
    });
}

bool RaceRig::runHome(Client& client) {
    maze::MazeBot bot(client.maze());
    for (int frame = 0; frame < 5000 && client.phase() == race::Phase::Running; ++frame) {
        client.setStick(bot.steer(client.ownPosition()));
        pass(10);
    }
    client.setStick({});
    return comesTrue([&] { return client.phase() == race::Phase::Results; });
}

RaceProxy::RaceProxy(RaceRig& rig, const race::Invitation& target) : m_rig(rig), m_target(target) {
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.listen(QHostAddress::LocalHost);
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] {
        QTcpSocket* toClient = m_listener.nextPendingConnection();
        auto* toServer = new QTcpSocket(&m_listener);
        toServer->setProxy(QNetworkProxy::NoProxy);
        toServer->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(m_target.url().port()));
        toServer->waitForConnected();
        lay(toClient, toServer);
        lay(toServer, toClient);
    });
}

void RaceProxy::lay(QTcpSocket* from, QTcpSocket* to) {
    Pipe& pipe = m_pipes.emplace_back(Pipe{to, {}});
    to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(from, &QTcpSocket::readyRead, &m_listener, [this, from, &pipe] {
        const QByteArray bytes = from->readAll();
        if (!isDead)
            pipe.held.emplace_back(m_rig.now + delayMs + m_random.between(-jitterMs, jitterMs), bytes);
        deliver();
    });
}

void RaceProxy::deliver() {
    for (Pipe& pipe : m_pipes) {
        for (; !pipe.held.empty() && pipe.held.front().first <= m_rig.now; pipe.held.pop_front()) {
            if (pipe.to->isOpen())
                pipe.to->write(pipe.held.front().second);
        }
    }
}

void RaceProxy::cut() {
    for (Pipe& pipe : m_pipes)
        pipe.to->abort();
}

} // namespace lc::test
