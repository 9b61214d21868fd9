#include "core/race/listener.h"

#include <QNetworkProxy>
#include <QTimer>

namespace lc::race {

Listener::Listener(const Limits& limits) : m_limits(limits) {
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(512);
    m_handshakes.setHandshakeTimeout(-1);
    connect(&m_listener, &QTcpServer::newConnection, this, &Listener::accept);
    connect(&m_handshakes, &QWebSocketServer::newConnection, this, &Listener::upgrade);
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
    return Error{RaceText::tr("Cannot listen on port %1 of %2: %3.")
                     .arg(QString::number(port), address.toString(), m_listener.errorString())};
}

void Listener::heartbeat() {
    for (ServerConnection* link : std::as_const(m_links))
        link->heartbeat();
}

bool Listener::hasSpaceFor(const QHostAddress& address) const {
    const bool isThisComputer =
        address.isEqual(QHostAddress::LocalHost, QHostAddress::ConvertV4MappedToIPv4 | QHostAddress::ConvertLocalHost);
    const auto isFromThere = [&](const ServerConnection* link) { return link->address() == address; };
    return m_links.size() < m_limits.connections &&
           (isThisComputer ||
            std::count_if(m_links.begin(), m_links.end(), isFromThere) < m_limits.connectionsPerAddress);
}

void Listener::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (const QHostAddress address = socket->peerAddress(); !hasSpaceFor(address)) {
            socket->abort();
            socket->deleteLater();
            emit turnedAway(address);
            continue;
        }
        auto* link = new ServerConnection(socket, m_limits, this);
        m_links.append(link);
        connect(link, &ServerConnection::ended, this, [this, link](Reason reason) {
            m_links.removeOne(link);
            link->deleteLater();
            emit closed(link, reason);
        });
        emit opened(link);
        m_handshakes.handleConnection(socket);
    }
}

void Listener::upgrade() {
    while (QWebSocket* socket = m_handshakes.nextPendingConnection()) {
        const auto link = std::find_if(m_links.crbegin(), m_links.crend(),
                                       [&](const ServerConnection* each) { return each->carries(*socket); });
        if (link == m_links.crend())
            socket->deleteLater();
        else
            (*link)->upgrade(socket);
    }
}

} // namespace lc::race
