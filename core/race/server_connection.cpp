#include "core/race/server_connection.h"

namespace lc::race {

bool ServerConnection::RateLimiter::spend(qint64 amount, int perSecond, int burstSeconds) {
    constexpr qint64 second = 1'000'000;
    const qint64 now = steadyMs() * 1000;
    paidUntilUs = std::max(paidUntilUs, now) + amount * second / perSecond;
    return paidUntilUs - now <= burstSeconds * second;
}

ServerConnection::ServerConnection(QTcpSocket* socket, const Limits& limits, QObject* parent)
    : QObject(parent), m_limits(limits), m_address(socket->peerAddress()), m_tcp(socket) {
    constexpr int bufferBytes = 16 * 1024;
    socket->setParent(this);
    socket->setReadBufferSize(bufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // Left to itself, the system would hold minutes of snapshots for a client that has stopped reading.
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, bufferBytes);
    // Connected before Qt's own reader, to see what never becomes a message: pings and empty fragments.
    connect(socket, &QTcpSocket::readyRead, this, &ServerConnection::countBytes);
    connect(socket, &QTcpSocket::disconnected, this, &ServerConnection::noteClosed);
}

ServerConnection::~ServerConnection() {
    m_isOver = true;
    delete m_socket;
    delete m_tcp;
}

bool ServerConnection::isSocketOf(const QWebSocket& socket) const {
    return !m_socket && m_tcp && m_tcp->peerPort() == socket.peerPort() && m_address == socket.peerAddress() &&
           m_tcp->localAddress() == socket.localAddress();
}

void ServerConnection::upgrade(QWebSocket* socket) {
    m_socket = socket;
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(m_limits.messageBytes);
    socket->setMaxAllowedIncomingMessageSize(m_limits.messageBytes);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString& text) { receive(decodeRequest(text)); });
    connect(socket, &QWebSocket::binaryMessageReceived, this,
            [this](const QByteArray& bytes) { receive(decodeSteps(bytes)); });
    connect(socket, &QWebSocket::pong, this, [this] {
        if (m_hasSentHello)
            m_quietHeartbeats = 0;
    });
    connect(socket, &QWebSocket::aboutToClose, this, &ServerConnection::noteClosed);
}

void ServerConnection::answerAndClose(const HttpAnswer& answer) {
    if (m_isOver)
        return;
    m_isSendingPage = true;
    m_tcp->write(answer.head);
    m_tcp->write(answer.body);
    m_tcp->disconnectFromHost();
}

void ServerConnection::heartbeat() {
    if (m_isOver)
        return;
    const int patience = m_hasSentHello    ? m_limits.silentHeartbeats
                         : m_isSendingPage ? m_limits.heartbeatsToTakePage
                                           : m_limits.heartbeatsToJoin;
    if (++m_quietHeartbeats > patience) {
        dismiss(Reason::Silent);
    } else if (m_socket && m_hasSentHello) {
        // In a race it goes with the next snapshot. Writing to everyone at once would hold up all the rooms.
        m_owesPing = std::exchange(m_getsSnapshots, false);
        if (!m_owesPing) {
            m_socket->ping();
            flush();
        }
    }
}

void ServerConnection::send(const QString& text) {
    if (!m_isOver && m_socket) {
        m_socket->sendTextMessage(text);
        flush();
    }
}

void ServerConnection::send(const QByteArray& bytes) {
    if (!m_isOver && m_socket) {
        m_getsSnapshots = true;
        if (std::exchange(m_owesPing, false))
            m_socket->ping();
        m_socket->sendBinaryMessage(bytes);
        flush();
    }
}

void ServerConnection::flush() {
    m_socket->flush();
    if (m_socket->bytesToWrite() > m_limits.unsentBytes)
        dismiss(Reason::NotReading);
}

void ServerConnection::dismiss(Reason reason) {
    if (m_isOver)
        return;
    end(reason);
    if (m_socket) {
        m_socket->sendTextMessage(encode(Bye{reason}));
        m_socket->close(QWebSocketProtocol::CloseCodeNormal, reasonId(reason));
    }
}

void ServerConnection::countBytes() {
    if (m_tcp && !m_bytes.spend(m_tcp->bytesAvailable(), m_limits.bytesPerSecond, m_limits.burstSeconds))
        dismiss(Reason::TooFrequent);
}

void ServerConnection::receive(const ClientMessage& request) {
    if (m_isOver)
        return;
    if (!m_messages.spend(1, m_limits.messagesPerSecond, m_limits.burstSeconds)) {
        dismiss(Reason::TooFrequent);
    } else if (const auto* refusal = std::get_if<Reason>(&request)) {
        dismiss(*refusal);
    } else if (std::holds_alternative<Hello>(request) == m_hasSentHello) {
        dismiss(Reason::Malformed);
    } else if (std::holds_alternative<Leave>(request)) {
        dismiss(Reason::Left);
    } else {
        m_hasSentHello = true;
        m_quietHeartbeats = 0;
        emit requested(request);
    }
}

void ServerConnection::noteClosed() {
    if (m_isOver)
        return;
    // Qt closes by itself on a frame that is too large or broken.
    switch (m_socket ? m_socket->closeCode() : QWebSocketProtocol::CloseCodeNormal) {
    case QWebSocketProtocol::CloseCodeTooMuchData:
        end(Reason::TooLarge);
        break;
    case QWebSocketProtocol::CloseCodeProtocolError:
    case QWebSocketProtocol::CloseCodeWrongDatatype:
        end(Reason::Malformed);
        break;
    default:
        end(Reason::ConnectionLost);
    }
}

void ServerConnection::end(Reason reason) {
    m_isOver = true;
    QMetaObject::invokeMethod(
        this, [this, reason] { emit ended(reason); }, Qt::QueuedConnection);
}

} // namespace lc::race
