#include "core/race/client_connection.h"

#include <QHostAddress>
#include <QNetworkProxy>
#include <QPointer>
#include <QSslConfiguration>

namespace lc::race {

using State = Client::State;

ClientConnection::ClientConnection(ClientOptions options) : m_options(std::move(options)) {
    m_heartbeats.setInterval(m_options.heartbeatMs);
    connect(&m_heartbeats, &QTimer::timeout, this, &ClientConnection::heartbeat);
}

ClientConnection::~ClientConnection() {
    closeSilently();
}

void ClientConnection::open(const Invitation& invitation, Hello hello) {
    if (hello.token.isEmpty() && invitation == m_invitation && m_state != State::Joined)
        hello.token = m_hello.token;
    closeSilently();
    m_invitation = invitation;
    m_hello = std::move(hello);
    m_state = State::Connecting;
    m_reason = Reason::None;
    m_heartbeats.start();
    openSocket();
    emit stateChanged();
}

void ClientConnection::closeSilently() {
    if (m_socket && m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->disconnect(this);
        m_socket->sendTextMessage(encode(Leave{}));
        m_socket->close();
    }
    discardSocket();
    m_heartbeats.stop();
}

void ClientConnection::end(Reason reason) {
    if (m_state == State::Idle || m_state == State::Ended)
        return;
    closeSilently();
    m_state = State::Ended;
    m_reason = reason;
    emit stateChanged();
}

void ClientConnection::send(const QString& text) {
    if (m_state == State::Joined)
        m_socket->sendTextMessage(text);
}

void ClientConnection::send(const QByteArray& bytes) {
    if (m_state == State::Joined)
        m_socket->sendBinaryMessage(bytes);
}

void ClientConnection::openSocket() {
    constexpr quint64 largestMessage = 64 * 1024;
    discardSocket();
    m_quietHeartbeats = 0;
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(largestMessage);
    m_socket->setMaxAllowedIncomingMessageSize(largestMessage);
    const QUrl url = m_invitation.url();
    // A web proxy cannot reach this computer or its own network.
    if (url.host() == "localhost" || !QHostAddress(url.host()).isNull())
        m_socket->setProxy(QNetworkProxy::NoProxy);
    if (!m_options.authorities.isEmpty()) {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.addCaCertificates(m_options.authorities);
        m_socket->setSslConfiguration(configuration);
    }

    connect(m_socket, &QWebSocket::connected, this, [this] { m_socket->sendTextMessage(encode(m_hello)); });
    connect(m_socket, &QWebSocket::textMessageReceived, this, &ClientConnection::receiveText);
    connect(m_socket, &QWebSocket::binaryMessageReceived, this, &ClientConnection::receiveBytes);
    connect(m_socket, &QWebSocket::sslErrors, this, [this] { m_reason = Reason::Untrusted; });
    connect(m_socket, &QWebSocket::pong, this, [this] { m_quietHeartbeats = 0; });
    // Queued, so that the last messages are read first, and no call of ours changes the state under its caller.
    const auto noteDrop = [this, socket = QPointer(m_socket)] {
        if (socket && socket == m_socket)
            dropped();
    };
    connect(m_socket, &QWebSocket::disconnected, this, noteDrop, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(m_socket, &QWebSocket::errorOccurred, this, noteDrop, Qt::QueuedConnection);
#else
    connect(m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, noteDrop,
            Qt::QueuedConnection);
#endif
    m_socket->open(url);
}

void ClientConnection::discardSocket() {
    if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->deleteLater();
    }
}

void ClientConnection::heartbeat() {
    if (m_state == State::Reconnecting && ++m_heartbeatsAway > m_options.heartbeatsToReconnect)
        end(Reason::ConnectionLost);
    else if (!m_socket)
        openSocket();
    else if (++m_quietHeartbeats > m_options.silentHeartbeats)
        dropped();
    else if (m_state == State::Joined)
        m_socket->ping();
}

void ClientConnection::receiveText(const QString& text) {
    const std::optional<ServerMessage> message = decodeServerMessage(text);
    if (const Bye* bye = message ? std::get_if<Bye>(&*message) : nullptr) {
        if (bye->reason == Reason::Silent || bye->reason == Reason::NotReading)
            dropped();
        else
            end(bye->reason);
        return;
    }
    const Welcome* welcome = message ? std::get_if<Welcome>(&*message) : nullptr;
    if (!message || (welcome != nullptr) == (m_state == State::Joined)) {
        end(Reason::NotARaceServer);
        return;
    }
    m_quietHeartbeats = 0;
    if (welcome) {
        m_hello.token = welcome->token;
        m_state = State::Joined;
        m_reason = Reason::None;
        m_socket->ping();
    }
    emit messageReceived(*message);
}

void ClientConnection::receiveBytes(const QByteArray& bytes) {
    const std::optional<Snapshot> snapshot = decodeSnapshot(bytes);
    if (!snapshot || m_state != State::Joined) {
        end(Reason::NotARaceServer);
        return;
    }
    m_quietHeartbeats = 0;
    emit snapshotReceived(*snapshot);
}

void ClientConnection::dropped() {
    // Nothing listens there any more, so no place is being kept.
    constexpr int mostRefusals = 3;
    m_refusals = m_socket->error() == QAbstractSocket::ConnectionRefusedError ? m_refusals + 1 : 0;
    discardSocket();
    if (m_state == State::Connecting) {
        end(m_reason == Reason::Untrusted ? m_reason : Reason::Unreachable);
    } else if (m_state == State::Joined) {
        // The next heartbeat reconnects, so that a server which keeps dropping us is not flooded.
        m_state = State::Reconnecting;
        m_heartbeatsAway = 0;
        emit stateChanged();
    } else if (m_refusals >= mostRefusals) {
        end(Reason::ConnectionLost);
    }
}

} // namespace lc::race
