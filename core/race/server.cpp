#include "core/race/server.h"

#include "core/race/listener.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTimer>

#include <map>

namespace lc::race {
namespace {

/// Not to be guessed, and with no characters that are mistaken for each other when read from a screen.
QString randomRoomName(int length) {
    const QString characters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString name;
    while (name.size() < length)
        name += characters[QRandomGenerator::system()->bounded(characters.size())];
    return name;
}

/// For a name that nobody has to type: 99 bits.
constexpr int longRoomNameLength = 20;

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

struct Server::Private {
    struct Person {
        QString roomName;
        QString nickname;
    };

    Private(ServerOptions given, Server* owner)
        : server(owner), options(std::move(given)), listener(options.limits, owner) {}

    qint64 now() const { return options.clock ? options.clock() : steadyMs(); }
    Room& openRoom(const QString& name, const QString& leaderKey);
    /// Sends the snapshots that are due.
    void advanceRaces();
    void admit(ServerConnection* connection, Hello hello);
    void receive(ServerConnection* connection, const ClientMessage& request);
    void release(const ServerConnection* connection, Reason reason);
    /// Closes what is over, and runs the timers only while they have work.
    void cleanUp();
    void stop();
    /// Does nothing unless there is a managed room.
    void changeManagedRoom(const std::function<void(Room&)>& change);

    Server* server;
    ServerOptions options;
    Listener listener;
    std::map<QString, Room> rooms;
    QHash<const ServerConnection*, Room*> roomOfConnection;
    /// When each room's next snapshot is due. They take turns, so that none waits while all the others are written.
    QHash<const Room*, qint64> snapshotTimes;
    int nextTurnMs = 0;
    /// Empty unless hosting.
    QString hostedRoom;
    QString hostKey;
    Room* managedRoom = nullptr;
    QHash<QString, Person> people;
    QTimer snapshots;
    QTimer heartbeats;
};

Room& Server::Private::openRoom(const QString& name, const QString& leaderKey) {
    const auto [entry, isNew] = rooms.try_emplace(name, options.limits, leaderKey, options.seed);
    if (isNew) {
        // Near the golden section of the interval, which spreads any number of rooms evenly.
        constexpr int strideMs = 19;
        snapshotTimes.insert(&entry->second, std::exchange(nextTurnMs, (nextTurnMs + strideMs) % snapshotMs));
    }
    return entry->second;
}

void Server::Private::advanceRaces() {
    for (auto& [name, room] : rooms) {
        const qint64 time = now();
        if (qint64& due = snapshotTimes[&room]; room.isRacing() && due <= time) {
            due += ((time - due) / snapshotMs + 1) * snapshotMs;
            room.advance(time);
        }
    }
    cleanUp();
}

void Server::Private::admit(ServerConnection* connection, Hello hello) {
    QString name = roomOf(connection->url());
    QString person;
    const auto invited =
        std::find_if(people.cbegin(), people.cend(), [&](const Person& each) { return each.roomName == name; });
    if (invited != people.cend()) {
        name = hostedRoom;
        person = invited.key();
        hello.name = invited->nickname;
    }
    if (name.isEmpty() || (!hostedRoom.isEmpty() && name != hostedRoom)) {
        connection->dismiss(Reason::NoSuchRoom);
    } else if (!rooms.contains(name) && std::ssize(rooms) >= options.limits.rooms) {
        connection->dismiss(Reason::ServerFull);
    } else {
        Room& room = openRoom(name, hostKey);
        if (room.admit(connection, hello, now(), person))
            roomOfConnection.insert(connection, &room);
        else
            connection->dismiss(Reason::RoomFull);
    }
}

void Server::Private::receive(ServerConnection* connection, const ClientMessage& request) {
    if (const auto* hello = std::get_if<Hello>(&request))
        admit(connection, *hello);
    else if (Room* room = roomOfConnection.value(connection))
        room->handleRequest(connection, request, now());
    if (!std::holds_alternative<Steps>(request))
        cleanUp();
}

void Server::Private::release(const ServerConnection* connection, Reason reason) {
    const bool isAccident =
        reason == Reason::ConnectionLost || reason == Reason::Silent || reason == Reason::NotReading;
    if (Room* room = roomOfConnection.take(connection))
        room->release(connection, isAccident, now());
    cleanUp();
}

void Server::Private::cleanUp() {
    if (std::any_of(rooms.begin(), rooms.end(), [](const auto& entry) { return entry.second.hostHasLeft(); }))
        stop();
    for (auto entry = rooms.begin(); entry != rooms.end();) {
        if (entry->second.isEmpty() && &entry->second != managedRoom) {
            // A connection that was replaced may outlast its room.
            roomOfConnection.removeIf([&](const auto& pair) { return pair.value() == &entry->second; });
            snapshotTimes.remove(&entry->second);
            entry = rooms.erase(entry);
        } else {
            ++entry;
        }
    }
    constexpr qint64 never = std::numeric_limits<qint64>::max();
    qint64 earliest = never;
    for (const auto& [name, room] : rooms)
        earliest = std::min(earliest, room.isRacing() ? snapshotTimes.value(&room) : never);
    if (earliest == never || options.clock)
        snapshots.stop();
    else
        snapshots.start(static_cast<int>(std::max<qint64>(earliest - now(), 0)));
    if (rooms.empty() && listener.connections().isEmpty())
        heartbeats.stop();
    else if (!heartbeats.isActive())
        heartbeats.start();
    if (managedRoom)
        emit server->roomChanged(managedRoom->state(now()));
}

void Server::Private::changeManagedRoom(const std::function<void(Room&)>& change) {
    if (managedRoom) {
        change(*managedRoom);
        cleanUp();
    }
}

void Server::Private::stop() {
    listener.close();
    for (ServerConnection* connection : listener.connections())
        connection->dismiss(hostedRoom.isEmpty() ? Reason::ServerStopped : Reason::HostLeft);
    roomOfConnection.clear();
    managedRoom = nullptr;
    people.clear();
    snapshotTimes.clear();
    rooms.clear();
}

Server::Server(ServerOptions options, QObject* parent)
    : QObject(parent), m_private(std::make_unique<Private>(std::move(options), this)) {
    m_private->snapshots.setTimerType(Qt::PreciseTimer);
    m_private->snapshots.setSingleShot(true);
    m_private->heartbeats.setInterval(m_private->options.limits.heartbeatMs);
    connect(&m_private->snapshots, &QTimer::timeout, this, [this] { m_private->advanceRaces(); });
    connect(&m_private->heartbeats, &QTimer::timeout, this, [this] {
        m_private->listener.heartbeat();
        if (m_private->options.clock)
            return;
        // A lobby has no snapshots, but the places that it keeps run out.
        for (auto& [name, room] : m_private->rooms) {
            if (!room.isRacing())
                room.advance(m_private->now());
        }
        m_private->cleanUp();
    });
    connect(&m_private->listener, &Listener::opened, this, [this](ServerConnection* connection) {
        connect(connection, &ServerConnection::requested, this,
                [this, connection](const ClientMessage& request) { m_private->receive(connection, request); });
        m_private->cleanUp();
    });
    connect(&m_private->listener, &Listener::closed, this, [this](const ServerConnection* connection, Reason reason) {
        m_private->release(connection, reason);
        if (reason >= Reason::RoomFull && reason <= Reason::Silent)
            emit refused(connection->address().toString(), reason);
    });
    connect(&m_private->listener, &Listener::connectionRefused, this,
            [this](const QHostAddress& address) { emit refused(address.toString(), Reason::ServerFull); });
}

Server::~Server() {
    stop();
}

Status Server::host(quint16 port) {
    stop();
    m_private->hostedRoom = randomRoomName(8);
    m_private->hostKey = newToken();
    m_private->listener.setOriginPolicy({});
    const Status status = m_private->listener.listen(QHostAddress::LocalHost, port);
    return status ? status : m_private->listener.listen(QHostAddress::LocalHost, 0);
}

Status Server::hostManaged(const QHostAddress& address, quint16 port) {
    stop();
    m_private->hostedRoom = randomRoomName(longRoomNameLength);
    m_private->hostKey.clear();
    setAllowedOrigins({});
    const Status status = m_private->listener.listen(address, port);
    // With a key that nobody is given, nobody leads.
    if (status)
        m_private->managedRoom = &m_private->openRoom(m_private->hostedRoom, newToken());
    return status;
}

Status Server::serve(const QHostAddress& address, quint16 port) {
    stop();
    m_private->hostedRoom.clear();
    m_private->hostKey.clear();
    m_private->listener.setOriginPolicy({});
    return m_private->listener.listen(address, port);
}

void Server::stop() {
    m_private->stop();
}

Status Server::setOpenToNetwork(bool open) {
    if (!isListening())
        return Error{RaceStrings::tr("No race is being hosted.")};
    if (open == isOpenToNetwork())
        return {};
    const QHostAddress before = m_private->listener.tcpServer().serverAddress();
    const quint16 samePort = port();
    const Status status = m_private->listener.listen(open ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost, samePort);
    if (status)
        return status;
    const Status restored = m_private->listener.listen(before, samePort);
    return restored ? status : restored;
}

bool Server::isOpenToNetwork() const {
    return isListening() && !m_private->listener.tcpServer().serverAddress().isLoopback();
}

void Server::setAllowedOrigins(const QStringList& origins) {
    m_private->listener.setOriginPolicy(OriginPolicy(origins));
}

void Server::setHttpResponder(HttpResponder responder) {
    m_private->listener.setHttpResponder(std::move(responder));
}

bool Server::isListening() const {
    return m_private->listener.tcpServer().isListening();
}

quint16 Server::port() const {
    return m_private->listener.tcpServer().serverPort();
}

QString Server::hostKey() const {
    return m_private->hostKey;
}

Invitation Server::localInvitation() const {
    return isListening() ? Invitation("127.0.0.1", port(), m_private->hostedRoom) : Invitation();
}

QList<Invitation> Server::invitations() const {
    QList<Invitation> all;
    if (isOpenToNetwork()) {
        for (const QHostAddress& address : networkAddresses())
            all.append(Invitation(address.toString(), port(), m_private->hostedRoom));
    }
    return all.isEmpty() ? QList{localInvitation()} : all;
}

QString Server::roomName() const {
    return m_private->hostedRoom;
}

QString Server::personalRoomName(const QString& person, const QString& nickname) {
    if (!m_private->managedRoom)
        return {};
    Private::Person& known = m_private->people[person];
    if (known.roomName.isEmpty())
        known.roomName = randomRoomName(longRoomNameLength);
    QString personal = known.roomName;
    const QString tidied = tidyName(nickname);
    const int id = m_private->managedRoom->idOf(person);
    if (std::exchange(known.nickname, tidied) != tidied && id != 0)
        m_private->changeManagedRoom([&](Room& room) { room.rename(id, tidied); });
    return personal;
}

void Server::removePerson(const QString& person) {
    m_private->people.remove(person);
    m_private->changeManagedRoom([&](Room& room) { room.expel(room.idOf(person)); });
}

bool Server::removePlayer(int id) {
    bool wasThere = false;
    m_private->changeManagedRoom([&](Room& room) { wasThere = room.expel(id); });
    return wasThere;
}

void Server::setLocked(bool isLocked) {
    m_private->changeManagedRoom([&](Room& room) { room.setLocked(isLocked); });
}

void Server::startRace() {
    m_private->changeManagedRoom([&](Room& room) { room.start(m_private->now()); });
}

void Server::returnToLobby() {
    m_private->changeManagedRoom([&](Room& room) { room.returnToLobby(m_private->now()); });
}

void Server::setNextMazeSize(int size) {
    m_private->changeManagedRoom(
        [&](Room& room) { room.setNextMazeSize(std::clamp(size, maze::minSize, maxMazeSize)); });
}

RoomState Server::roomState() const {
    return m_private->managedRoom ? m_private->managedRoom->state(m_private->now()) : RoomState();
}

void Server::advance() {
    for (auto& entry : m_private->rooms)
        entry.second.advance(m_private->now());
    m_private->cleanUp();
}

} // namespace lc::race
