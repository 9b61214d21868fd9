#include "core/club/club_servers.h"

#include "core/club/networks.h"

namespace lc::club {

ClubServers::ClubServers(const Limits& limits, const HttpServer::Handler& handler,
                         std::function<void(const race::RoomState&)> onRace)
    : m_onRace(std::move(onRace)) {
    m_thread.run([&] { m_http = std::make_unique<HttpServer>(limits, handler); });
}

ClubServers::~ClubServers() {
    closeRace();
    m_thread.run([this] { m_http.reset(); });
}

Status ClubServers::listen(const ListenAddress& listening, quint16 earlierPort) {
    QList<quint16> ports;
    // Guests' pages keep asking at the old port, and browsers keep their storage by it.
    if (listening.port.value_or(0) == 0 && earlierPort != 0)
        ports.append(earlierPort);
    if (!listening.port)
        ports.append(defaultPort);
    ports.append(listening.port.value_or(0));

    Status listened;
    m_thread.run([&] {
        for (const quint16 each : std::as_const(ports)) {
            listened = m_http->listen(listening.address, each);
            if (listened)
                break;
        }
        m_port = m_http->port();
    });
    if (listened) {
        m_address = listening.address;
        m_reachable = reachableAddresses(m_address);
    }
    return listened;
}

QList<QUrl> ClubServers::urls(const QString& scheme, quint16 port, const QString& path) const {
    QList<QUrl> all;
    for (const QHostAddress& each : m_reachable) {
        QUrl& url = all.emplace_back();
        url.setScheme(scheme);
        url.setHost(each.toString());
        url.setPort(port);
        url.setPath(path);
    }
    return all;
}

Status ClubServers::openRace() {
    closeRace();
    QStringList origins;
    for (const QUrl& url : urls("http", m_port, {}))
        origins.append(url.toString());
    for (const QString& name : ownHostNames())
        origins.append(QString("http://%1:%2").arg(name).arg(m_port));

    Status opened;
    m_thread.run([&] {
        auto server = std::make_unique<race::Server>();
        opened = server->hostManaged(m_address, 0);
        if (!opened)
            return;
        server->setAllowedOrigins(origins);
        QObject::connect(server.get(), &race::Server::roomChanged, server.get(), m_onRace);
        m_racePort = server->port();
        m_race = std::move(server);
    });
    return opened;
}

void ClubServers::closeRace() {
    m_thread.run([this] {
        if (m_race)
            QObject::disconnect(m_race.get(), &race::Server::roomChanged, nullptr, nullptr);
        m_race.reset();
    });
    m_racePort = 0;
}

void ClubServers::withRace(const std::function<void(race::Server&)>& work) {
    if (m_racePort != 0)
        m_thread.run([&] { work(*m_race); });
}

} // namespace lc::club
