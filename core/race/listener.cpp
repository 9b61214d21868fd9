#include "core/race/listener.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTimer>
#include <QWebSocketCorsAuthenticator>

namespace lc::race {

Listener::Listener(const Limits& limits, QObject* parent) : QObject(parent), m_limits(limits) {
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(512);
    m_handshakes.setHandshakeTimeout(-1);
    connect(&m_listener, &QTcpServer::newConnection, this, &Listener::accept);
    connect(&m_handshakes, &QWebSocketServer::newConnection, this, &Listener::upgrade);
    connect(&m_handshakes, &QWebSocketServer::originAuthenticationRequired, this,
            [this](QWebSocketCorsAuthenticator* check) {
                check->setAllowed(m_origins.allows(check->origin(), m_listener.serverPort()));
            });
    // Qt stops accepting when the process runs out of file descriptors.
    connect(&m_listener, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(m_limits.heartbeatMs, this, [this] {
            if (m_listener.isListening())
                m_listener.resumeAccepting();
        });
    });
}

Status Listener::listen(const QHostAddress& address, quint16 port) {
    m_listener.close();
    if (m_listener.listen(address, port))
        return {};
    return Error{RaceStrings::tr("Cannot listen on port %1 of %2: %3.")
                     .arg(QString::number(port), address.toString(), m_listener.errorString())};
}

void Listener::heartbeat() {
    for (ServerConnection* connection : std::as_const(m_connections))
        connection->heartbeat();
}

bool Listener::hasSpaceFor(const QHostAddress& address) const {
    const bool isThisComputer =
        address.isEqual(QHostAddress::LocalHost, QHostAddress::ConvertV4MappedToIPv4 | QHostAddress::ConvertLocalHost);
    const auto isFromThere = [&](const ServerConnection* connection) { return connection->address() == address; };
    return m_connections.size() < m_limits.connections &&
           (isThisComputer ||
            std::count_if(m_connections.begin(), m_connections.end(), isFromThere) < m_limits.connectionsPerAddress);
}

void Listener::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (const QHostAddress address = socket->peerAddress(); !hasSpaceFor(address)) {
            socket->abort();
            socket->deleteLater();
            emit connectionRefused(address);
            continue;
        }
        auto* connection = new ServerConnection(socket, m_limits, this);
        m_connections.append(connection);
        connect(connection, &ServerConnection::ended, this, [this, connection](Reason reason) {
            m_connections.removeOne(connection);
            connection->deleteLater();
            emit closed(connection, reason);
        });
        emit opened(connection);
        if (m_httpResponder)
            connect(socket, &QTcpSocket::readyRead, this, [this, connection, socket] { route(connection, socket); });
        else
            m_handshakes.handleConnection(socket);
    }
}

void Listener::route(ServerConnection* connection, QTcpSocket* socket) {
    static const QRegularExpression forWebSocket("\nupgrade:.*websocket", QRegularExpression::CaseInsensitiveOption);
    const QByteArray received = socket->peek(socket->bytesAvailable());
    const qsizetype headBytes = received.indexOf("\r\n\r\n");
    if (headBytes < 0)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    const QByteArray head = received.first(headBytes);
    if (QString::fromLatin1(head).contains(forWebSocket))
        m_handshakes.handleConnection(socket);
    else
        connection->answerAndClose(m_httpResponder(head));
}

void Listener::upgrade() {
    while (QWebSocket* socket = m_handshakes.nextPendingConnection()) {
        const auto connection = std::find_if(m_connections.crbegin(), m_connections.crend(),
                                             [&](const ServerConnection* each) { return each->isSocketOf(*socket); });
        if (connection == m_connections.crend())
            socket->deleteLater();
        else
            (*connection)->upgrade(socket);
    }
}

} // namespace lc::race
