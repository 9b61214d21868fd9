#pragma once

#include "core/level/result.h"
#include "core/race/origin_policy.h"
#include "core/race/server_connection.h"

#include <QTcpServer>
#include <QWebSocketServer>

namespace lc::race {

/// Listens, keeps to the limits on connections, and sees them through the handshake. It accepts them itself, because
/// QWebSocketServer neither counts unfinished handshakes nor can move to another address without closing.
class Listener : public QObject {
    Q_OBJECT
public:
    Listener(const Limits& limits, QObject* parent);

    /// Stops listening anywhere else first. Connections stay.
    Status listen(const QHostAddress& address, quint16 port);
    void close() { m_listener.close(); }
    const QTcpServer& tcpServer() const { return m_listener; }

    void setOriginPolicy(const OriginPolicy& policy) { m_origins = policy; }
    void setHttpResponder(HttpResponder responder) { m_httpResponder = std::move(responder); }

    const QList<ServerConnection*>& connections() const { return m_connections; }
    void heartbeat();

signals:
    void opened(lc::race::ServerConnection* connection);
    /// The connection is deleted soon after.
    void closed(lc::race::ServerConnection* connection, lc::race::Reason reason);
    void connectionRefused(const QHostAddress& address);

private:
    void accept();
    /// Waits for the head of the request, to see whether it is for a WebSocket.
    void route(ServerConnection* connection, QTcpSocket* socket);
    void upgrade();
    bool hasSpaceFor(const QHostAddress& address) const;

    Limits m_limits;
    OriginPolicy m_origins;
    HttpResponder m_httpResponder;
    QTcpServer m_listener;
    QWebSocketServer m_handshakes{QString(), QWebSocketServer::NonSecureMode};
    QList<ServerConnection*> m_connections;
};

} // namespace lc::race
