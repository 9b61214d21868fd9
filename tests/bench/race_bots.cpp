#include "tests/bench/race_bots.h"

#include <QLineF>
#include <QNetworkProxy>
#include <QSet>
#include <QTcpSocket>

namespace lc::bench {

using race::Client;

Bots::Bots(const race::Invitation& room, const race::ClientOptions& options) {
    for (int count = 1; count <= race::maxPlayers; ++count) {
        Bot& bot = m_bots.emplace_back(options);
        connect(&bot.client, &Client::phaseChanged, this, [this, &bot] { prepare(bot); });
        connect(&bot.client, &Client::roundEnded, this,
                [&bot](const race::RoundResult& result) { bot.results.append(result); });
        connect(&bot.client, &Client::snapshotReceived, this, [this, &bot](const auto& places) { watch(bot, places); });
        const bool isCounted = count == race::maxPlayers && room.url().scheme() == "ws";
        if (isCounted)
            relayTo(room.url());
        bot.client.join(isCounted ? race::Invitation("127.0.0.1", m_relay.serverPort(), room.room()) : room,
                        QString("Bot %1").arg(count), "robot");
    }
    connect(&m_frames, &QTimer::timeout, this, &Bots::steer);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.start(16);
}

void Bots::relayTo(const QUrl& url) {
    m_relay.listen(QHostAddress::LocalHost);
    connect(&m_relay, &QTcpServer::newConnection, this, [this, url] {
        QTcpSocket* bot = m_relay.nextPendingConnection();
        auto* server = new QTcpSocket(bot);
        server->setProxy(QNetworkProxy::NoProxy);
        server->connectToHost(url.host(), static_cast<quint16>(url.port(80)));
        server->waitForConnected();
        for (QTcpSocket* socket : {bot, server})
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(bot, &QTcpSocket::readyRead, this, [=] { server->write(bot->readAll()); });
        connect(server, &QTcpSocket::readyRead, this,
                [this, bot, server] { m_bytes[race::steadyMs() / 1000] += bot->write(server->readAll()); });
    });
}

Client& Bots::leader() {
    const auto found = std::find_if(m_bots.begin(), m_bots.end(), [](const Bot& bot) { return bot.client.isLeader(); });
    return (found == m_bots.end() ? m_bots.front() : *found).client;
}

bool Bots::areAllIn() const {
    return std::all_of(m_bots.begin(), m_bots.end(), [](const Bot& bot) {
        return bot.client.state() == Client::State::Joined && bot.client.players().size() == race::maxPlayers;
    });
}

int Bots::roundsHeard() const {
    qsizetype fewest = m_bots.front().results.size();
    for (const Bot& bot : m_bots)
        fewest = std::min(fewest, bot.results.size());
    return static_cast<int>(fewest);
}

int Bots::roundsAgreed() const {
    int agreed = 0;
    for (int round = 0; round < roundsHeard(); ++round) {
        const race::RoundResult& first = m_bots.front().results[round];
        const auto agrees = [&](const Bot& bot) { return bot.results[round] == first; };
        agreed += first.winner != 0 && std::all_of(m_bots.begin(), m_bots.end(), agrees) ? 1 : 0;
    }
    return agreed;
}

int Bots::differentWinners() const {
    QSet<int> winners;
    for (const race::RoundResult& result : m_bots.front().results)
        winners.insert(result.winner);
    return static_cast<int>(winners.size());
}

qint64 Bots::delayCount() const {
    qint64 total = 0;
    for (const auto& [delay, count] : m_delays)
        total += count;
    return total;
}

int Bots::delayMs(int percentile) const {
    qint64 left = delayCount() * percentile / 100;
    for (const auto& [delay, count] : m_delays) {
        left -= count;
        if (left <= 0)
            return static_cast<int>(delay);
    }
    return -1;
}

void Bots::prepare(Bot& bot) {
    if (bot.client.phase() != race::Phase::Countdown)
        return;
    const maze::Maze& maze = bot.client.maze();
    if (bot.client.round() > m_round) {
        m_round = bot.client.round();
        m_route = maze::routeThrough(maze, {0, 0}, maze.home());
        m_placeOnRoute.clear();
        for (qsizetype at = 0; at < m_route.size(); ++at)
            m_placeOnRoute.insert(m_route[at], at);
        m_inputs.clear();
    }
    bot.pilot.emplace(maze);
    bot.effort = m_random.between(70, 100) / 100.0;
    bot.seen.clear();
    bot.client.setStick({});
}

void Bots::steer() {
    for (Bot& bot : m_bots) {
        if (bot.client.phase() != race::Phase::Running || !bot.pilot)
            continue;
        const maze::Stick way = bot.pilot->steer(bot.client.ownPosition());
        const qint64 time = race::steadyMs();
        bot.client.setStick({qRound(way.x * bot.effort), qRound(way.y * bot.effort)});
        m_inputs[bot.client.ownId()].append({time, progressAt(bot.client.ownPosition())});
    }
}

void Bots::watch(Bot& bot, const QList<std::pair<int, QPoint>>& places) {
    if (bot.client.round() != m_round)
        return;
    const qint64 now = race::steadyMs();
    for (const auto& [id, position] : places) {
        if (id == bot.client.ownId())
            continue;
        // An input has arrived once the runner is seen beyond where it was when the input was given.
        const QList<Input>& inputs = m_inputs[id];
        const double progress = progressAt(position);
        for (qsizetype& seen = bot.seen[id]; seen < inputs.size() && inputs[seen].progress < progress; ++seen)
            ++m_delays[now - inputs[seen].time];
    }
}

double Bots::progressAt(QPoint position) const {
    const qsizetype passed = m_placeOnRoute.value(maze::cellOf(position), -1);
    const QPoint target = maze::middleOf(m_route.value(passed + 1, m_route.last()));
    return static_cast<double>(passed) * 10 * maze::cellUnits - QLineF(position, target).length();
}

} // namespace lc::bench
