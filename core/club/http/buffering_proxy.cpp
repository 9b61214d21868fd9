#include "core/club/http/buffering_proxy.h"

#include "core/club/club_strings.h"
#include "core/club/open_file_limit.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace lc::club {
namespace {

constexpr qsizetype pieceBytes = 64 * 1024;
/// Closing a socket while its client still sends would reset it, and lose the refusal on the way.
constexpr int refusalLingerMs = 2000;

void discard(QTcpSocket*& socket, const QObject* listener) {
    if (socket == nullptr)
        return;
    QObject::disconnect(socket, nullptr, listener, nullptr);
    socket->abort();
    std::exchange(socket, nullptr)->deleteLater();
}

QByteArray busyAnswer() {
    const Response response = refusal(503, "busy", "The host is busy.");
    return response.head() + response.body;
}

} // namespace

BufferingProxy::BufferingProxy(const Limits& limits) : m_limits(limits) {
    // Silent clients must not take the descriptors that CivetWeb, the race and the library need.
    constexpr int otherFiles = 400;
    const int files = raiseOpenFileLimit(limits.connections + otherFiles);
    m_limits.connections = std::min(limits.connections, std::max(files - otherFiles, files / 4));

    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    connect(&m_listener, &QTcpServer::newConnection, this, &BufferingProxy::accept);
    // Qt stops accepting when the process runs out of file descriptors.
    connect(&m_listener, &QTcpServer::acceptError, this, [this] {
        const int mostKept = static_cast<int>(m_connections.size()) * 3 / 4;
        while (std::ssize(m_connections) > mostKept && makeRoom()) {
        }
        QTimer::singleShot(20, this, [this] {
            if (m_listener.isListening())
                m_listener.resumeAccepting();
        });
    });
    connect(&m_deadlines, &QTimer::timeout, this, &BufferingProxy::dropOverdue);
    m_deadlines.start(500);
}

BufferingProxy::~BufferingProxy() {
    close();
}

Status BufferingProxy::listen(const QHostAddress& address, quint16 port, quint16 serverPort) {
    const QHostAddress oldAddress = m_listener.serverAddress();
    const quint16 oldPort = m_listener.serverPort();
    m_listener.close();
    m_serverPort = serverPort;
    if (!m_listener.listen(address, port)) {
        const Error error{ClubStrings::tr("Cannot listen on port %1 of %2: %3.")
                              .arg(QString::number(port), address.toString(), m_listener.errorString())};
        if (oldPort != 0)
            m_listener.listen(oldAddress, oldPort);
        return error;
    }
    // They may be from a network that is now shut out.
    for (auto each = m_connections.begin(); each != m_connections.end();) {
        if (const auto current = each++; current->second.stage == Stage::Receiving)
            drop(current->first);
    }
    return {};
}

void BufferingProxy::close() {
    m_listener.close();
    for (auto& [id, connection] : m_connections) {
        discard(connection.client, this);
        discard(connection.server, this);
    }
    m_connections.clear();
    m_reads = {readsAtOnce};
    m_writes = {writesAtOnce};
}

std::optional<BufferingProxy::Sender> BufferingProxy::senderAt(quint16 port) const {
    const std::scoped_lock lock(m_mutex);
    return m_senders.contains(port) ? std::optional(m_senders.value(port)) : std::nullopt;
}

void BufferingProxy::accept() {
    while (QTcpSocket* client = m_listener.nextPendingConnection()) {
        if (std::ssize(m_connections) >= m_limits.connections && !makeRoom()) {
            client->write(busyAnswer());
            client->flush();
            discard(client, this);
            continue;
        }
        const quint64 id = ++m_lastId;
        client->setReadBufferSize(pieceBytes);
        m_connections[id] = {
            .client = client, .address = client->peerAddress(), .deadline = QDeadlineTimer(m_limits.transferMs)};
        connect(client, &QTcpSocket::readyRead, this, [this, id] { receive(id); });
        connect(client, &QTcpSocket::bytesWritten, this, [this, id] { send(id); });
        connect(client, &QTcpSocket::disconnected, this, [this, id] { drop(id); });
    }
}

void BufferingProxy::receive(quint64 id) {
    Connection& connection = m_connections.at(id);
    const QByteArray piece = connection.client->readAll();
    if (connection.stage != Stage::Receiving)
        return;
    connection.bytes += piece;
    RequestSize& size = connection.size;
    if (size.head == 0) {
        const std::optional<RequestSize> found = requestSizeOf(connection.bytes, m_limits);
        if (!found)
            return;
        size = *found;
        if (size.refused) {
            startSending(id, size.refused->head() + size.refused->body);
            return;
        }
        if (size.expectsContinue)
            connection.client->write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    if (connection.bytes.size() < size.head + size.body) {
        keepWithinMemory();
        return;
    }
    connection.bytes.truncate(size.head + size.body);
    connection.stage = Stage::AtServer;
    queueOf(connection).waiting.push_back(id);
    passOn();
}

void BufferingProxy::passOn() {
    for (Queue* queue : {&m_reads, &m_writes}) {
        while (queue->freePlaces > 0 && !queue->waiting.empty()) {
            const quint64 id = queue->waiting.front();
            queue->waiting.pop_front();
            --queue->freePlaces;
            connectToServer(id);
        }
    }
}

void BufferingProxy::connectToServer(quint64 id) {
    auto* server = new QTcpSocket(this);
    m_connections.at(id).server = server;
    server->setProxy(QNetworkProxy::NoProxy);
    connect(server, &QTcpSocket::connected, this, [this, id, server] {
        Connection& connection = m_connections.at(id);
        connection.portAtServer = server->localPort();
        {
            const std::scoped_lock lock(m_mutex);
            m_senders.insert(connection.portAtServer, {connection.address, connection.size.body});
        }
        server->write(std::exchange(connection.bytes, {}));
    });
    connect(server, &QTcpSocket::readyRead, this,
            [this, id, server] { m_connections.at(id).bytes += server->readAll(); });
    // The server closes the connection after its answer, which Qt reports as an error.
    connect(
        server, &QTcpSocket::errorOccurred, this, [this, id] { takeAnswer(id); }, Qt::QueuedConnection);
    server->connectToHost(QHostAddress::LocalHost, m_serverPort);
}

void BufferingProxy::takeAnswer(quint64 id) {
    const auto found = m_connections.find(id);
    if (found == m_connections.end() || found->second.server == nullptr)
        return;
    Connection& connection = found->second;
    discard(connection.server, this);
    ++queueOf(connection).freePlaces;
    {
        const std::scoped_lock lock(m_mutex);
        m_senders.remove(connection.portAtServer);
    }
    const bool isAnswered = connection.portAtServer != 0 && !connection.bytes.isEmpty();
    if (connection.client == nullptr)
        drop(id);
    else
        startSending(id, isAnswered ? sharedCopyOf(connection.bytes) : busyAnswer());
    passOn();
}

/// A room full of phones that load the page at once then takes the memory of one.
QByteArray BufferingProxy::sharedCopyOf(const QByteArray& answer) {
    constexpr int kept = 8;
    if (answer.size() <= pieceBytes)
        return answer;
    const qsizetype place = m_largeAnswers.indexOf(answer);
    m_largeAnswers.prepend(place < 0 ? answer : m_largeAnswers.takeAt(place));
    m_largeAnswers = m_largeAnswers.mid(0, kept);
    return m_largeAnswers.first();
}

void BufferingProxy::startSending(quint64 id, const QByteArray& answer) {
    Connection& connection = m_connections.at(id);
    connection.stage = Stage::Sending;
    connection.bytes = answer;
    send(id);
}

void BufferingProxy::send(quint64 id) {
    Connection& connection = m_connections.at(id);
    if (connection.stage != Stage::Sending)
        return;
    connection.deadline.setRemainingTime(connection.size.refused ? refusalLingerMs : m_limits.transferMs);
    if (connection.client->bytesToWrite() > 0)
        return;
    const QByteArray piece = connection.bytes.mid(connection.sentBytes, pieceBytes);
    connection.sentBytes += piece.size();
    if (!piece.isEmpty())
        connection.client->write(piece);
    else if (!connection.size.refused)
        drop(id);
}

void BufferingProxy::drop(quint64 id) {
    Connection& connection = m_connections.at(id);
    discard(connection.client, this);
    // It takes up a thread of the server's until it is answered, so it counts until then.
    if (connection.server != nullptr)
        return;
    std::erase(queueOf(connection).waiting, id);
    m_connections.erase(id);
}

bool BufferingProxy::makeRoom() {
    QHash<QHostAddress, int> counts;
    for (const auto& [id, connection] : m_connections)
        ++counts[connection.address];
    quint64 chosen = 0;
    std::pair<int, qint64> chosenOrder;
    for (const auto& [id, connection] : m_connections) {
        const std::pair order(-counts.value(connection.address), connection.deadline.deadline());
        if (connection.stage != Stage::AtServer && (chosen == 0 || order < chosenOrder)) {
            chosen = id;
            chosenOrder = order;
        }
    }
    if (chosen != 0)
        drop(chosen);
    return chosen != 0;
}

void BufferingProxy::keepWithinMemory() {
    qsizetype total = 0;
    std::pair<qsizetype, quint64> largest;
    for (const auto& [id, connection] : m_connections) {
        if (connection.stage != Stage::Sending && connection.server == nullptr)
            total += connection.bytes.size();
        if (connection.stage == Stage::Receiving)
            largest = std::max(largest, {connection.bytes.size(), id});
    }
    if (total > m_limits.bufferedBytes)
        drop(largest.second);
}

void BufferingProxy::dropOverdue() {
    for (auto each = m_connections.begin(); each != m_connections.end();) {
        const auto current = each++;
        if (current->second.stage != Stage::AtServer && current->second.deadline.hasExpired())
            drop(current->first);
    }
}

} // namespace lc::club
