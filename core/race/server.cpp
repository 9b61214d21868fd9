#include "core/race/server.h"

#include "core/race/listener.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTimer>

#include <map>

namespace lc::race {
namespace {

/// Not to be guessed, and with no characters that are mistaken for each other when read from a screen.
QString randomRoomName() {
    const QString characters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString name;
    while (name.size() < 8)
        name += characters[QRandomGenerator::system()->bounded(characters.size())];
    return name;
}

/// Real networks before the bridges and tunnels of containers and VPNs.
QList<QHostAddress> networkAddresses() {
    QList<QHostAddress> likely;
    QList<QHostAddress> others;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        const bool isReal =
            (network.type() == QNetworkInterface::Wifi || network.type() == QNetworkInterface::Ethernet) &&
            !network.name().startsWith("docker") && !network.name().contains("br");
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                (isReal && !entry.ip().isLinkLocal() ? likely : others).append(entry.ip());
        }
    }
    return likely + others;
}

} // namespace

struct Server::Parts {
    explicit Parts(ServerOptions given) : options(std::move(given)), listener(options.limits) {}

    qint64 now() const { return options.clock ? options.clock() : steadyMs(); }
    void admit(ServerConnection* connection, const Hello& hello);
    void receive(ServerConnection* connection, const Request& request);
    void release(const ServerConnection* connection, Reason reason);
    /// Closes what is over, and runs the timers only while they have work.
    void tidy();
    void stop();

    ServerOptions options;
    Listener listener;
    std::map<QString, Room> rooms;
    QHash<const ServerConnection*, Room*> roomOfLink;
    /// Empty unless hosting.
    QString hostedRoom;
    QString hostKey;
    QTimer snapshots;
    QTimer heartbeats;
};

void Server::Parts::admit(ServerConnection* connection, const Hello& hello) {
    const QString name = roomOf(connection->url());
    if (name.isEmpty() || (!hostedRoom.isEmpty() && name != hostedRoom)) {
        connection->dismiss(Reason::NoSuchRoom);
    } else if (!rooms.contains(name) && std::ssize(rooms) >= options.limits.rooms) {
        connection->dismiss(Reason::ServerFull);
    } else {
        Room& room = rooms.try_emplace(name, options.limits, hostKey, options.seed).first->second;
        if (room.admit(connection, hello, now()))
            roomOfLink.insert(connection, &room);
        else
            connection->dismiss(Reason::RoomFull);
    }
}

void Server::Parts::receive(ServerConnection* connection, const Request& request) {
    if (const auto* hello = std::get_if<Hello>(&request))
        admit(connection, *hello);
    else if (Room* room = roomOfLink.value(connection))
        room->handleRequest(connection, request, now());
    if (std::holds_alternative<Start>(request))
        tidy();
}

void Server::Parts::release(const ServerConnection* connection, Reason reason) {
    const bool isAccident =
        reason == Reason::ConnectionLost || reason == Reason::Silent || reason == Reason::NotReading;
    if (Room* room = roomOfLink.take(connection))
        room->release(connection, isAccident, now());
    tidy();
}

void Server::Parts::tidy() {
    if (std::any_of(rooms.begin(), rooms.end(), [](const auto& entry) { return entry.second.hostHasLeft(); }))
        stop();
    for (auto entry = rooms.begin(); entry != rooms.end();) {
        if (entry->second.isEmpty()) {
            // A connection that was replaced may outlast its room.
            roomOfLink.removeIf([&](const auto& pair) { return pair.value() == &entry->second; });
            entry = rooms.erase(entry);
        } else {
            ++entry;
        }
    }
    const auto run = [](QTimer& timer, bool isNeeded) {
        if (!isNeeded)
            timer.stop();
        else if (!timer.isActive())
            timer.start();
    };
    run(snapshots, !options.clock && std::any_of(rooms.begin(), rooms.end(),
                                                 [](const auto& entry) { return entry.second.isRacing(); }));
    run(heartbeats, !rooms.empty() || !listener.connections().isEmpty());
}

void Server::Parts::stop() {
    listener.close();
    for (ServerConnection* connection : listener.connections())
        connection->dismiss(hostedRoom.isEmpty() ? Reason::ServerStopped : Reason::HostLeft);
    roomOfLink.clear();
    rooms.clear();
}

Server::Server(ServerOptions options, QObject* parent)
    : QObject(parent), m_parts(std::make_unique<Parts>(std::move(options))) {
    m_parts->snapshots.setTimerType(Qt::PreciseTimer);
    m_parts->snapshots.setInterval(snapshotMs);
    m_parts->heartbeats.setInterval(m_parts->options.limits.heartbeatMs);
    connect(&m_parts->snapshots, &QTimer::timeout, this, &Server::advance);
    connect(&m_parts->heartbeats, &QTimer::timeout, this, [this] {
        m_parts->listener.heartbeat();
        if (!m_parts->options.clock && !m_parts->snapshots.isActive())
            advance();
    });
    connect(&m_parts->listener, &Listener::opened, this, [this](ServerConnection* connection) {
        connect(connection, &ServerConnection::requested, this,
                [this, connection](const Request& request) { m_parts->receive(connection, request); });
        m_parts->tidy();
    });
    connect(&m_parts->listener, &Listener::closed, this, [this](const ServerConnection* connection, Reason reason) {
        m_parts->release(connection, reason);
        if (reason >= Reason::RoomFull && reason <= Reason::Silent)
            emit refused(connection->address().toString(), reason);
    });
    connect(&m_parts->listener, &Listener::turnedAway, this,
            [this](const QHostAddress& address) { emit refused(address.toString(), Reason::ServerFull); });
}

Server::~Server() {
    stop();
}

Status Server::host(quint16 port) {
    stop();
    m_parts->hostedRoom = randomRoomName();
    m_parts->hostKey = newToken();
    const Status status = m_parts->listener.listen(QHostAddress::LocalHost, port);
    return status ? status : m_parts->listener.listen(QHostAddress::LocalHost, 0);
}

Status Server::serve(const QHostAddress& address, quint16 port) {
    stop();
    m_parts->hostedRoom.clear();
    m_parts->hostKey.clear();
    return m_parts->listener.listen(address, port);
}

void Server::stop() {
    m_parts->stop();
}

Status Server::setOpenToNetwork(bool open) {
    if (!isListening())
        return Error{RaceText::tr("No race is being hosted.")};
    if (open == isOpenToNetwork())
        return {};
    const QHostAddress before = m_parts->listener.tcpServer().serverAddress();
    const quint16 samePort = port();
    const Status status = m_parts->listener.listen(open ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost, samePort);
    if (status)
        return status;
    const Status restored = m_parts->listener.listen(before, samePort);
    return restored ? status : restored;
}

bool Server::isOpenToNetwork() const {
    return isListening() && !m_parts->listener.tcpServer().serverAddress().isLoopback();
}

bool Server::isListening() const {
    return m_parts->listener.tcpServer().isListening();
}

quint16 Server::port() const {
    return m_parts->listener.tcpServer().serverPort();
}

QString Server::hostKey() const {
    return m_parts->hostKey;
}

Invitation Server::localInvitation() const {
    return isListening() ? Invitation("127.0.0.1", port(), m_parts->hostedRoom) : Invitation();
}

QList<Invitation> Server::invitations() const {
    QList<Invitation> all;
    if (isOpenToNetwork()) {
        for (const QHostAddress& address : networkAddresses())
            all.append(Invitation(address.toString(), port(), m_parts->hostedRoom));
    }
    return all.isEmpty() ? QList{localInvitation()} : all;
}

int Server::roomCount() const {
    return static_cast<int>(m_parts->rooms.size());
}

int Server::connectionCount() const {
    return static_cast<int>(m_parts->listener.connections().size());
}

void Server::advance() {
    for (auto& entry : m_parts->rooms)
        entry.second.advance(m_parts->now());
    m_parts->tidy();
}

} // namespace lc::race
