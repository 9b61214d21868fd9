#pragma once

#include "core/race/http_responder.h"
#include "core/race/room.h"

#include <QHostAddress>
#include <QPointer>
#include <QTcpSocket>
#include <QUrl>
#include <QWebSocket>

namespace lc::race {

/// The server's end of one connection, from its first byte, with the guards that end it. Only requests that are well
/// formed and in order come out: one Hello, and then anything else.
class ServerConnection : public QObject, public Peer {
    Q_OBJECT
public:
    ServerConnection(QTcpSocket* socket, const Limits& limits, QObject* parent);
    ~ServerConnection() override;

    QHostAddress address() const { return m_address; }
    /// Whether that WebSocket was made from this connection.
    bool isSocketOf(const QWebSocket& socket) const;
    /// Takes the WebSocket that a finished handshake made of the connection.
    void upgrade(QWebSocket* socket);
    /// In place of a handshake.
    void answerAndClose(const HttpAnswer& answer);
    QUrl url() const { return m_socket ? m_socket->requestUrl() : QUrl(); }
    void heartbeat();

    void send(const QString& text) override;
    void send(const QByteArray& bytes) override;
    void dismiss(Reason reason) override;

signals:
    void requested(const lc::race::ClientMessage& request);
    /// Once, from the event loop. The reason is ConnectionLost if the connection just dropped.
    void ended(lc::race::Reason reason);

private:
    /// A rate with a burst.
    struct RateLimiter {
        bool spend(qint64 amount, int perSecond, int burstSeconds);

        qint64 paidUntilUs = 0;
    };

    void countBytes();
    void receive(const ClientMessage& request);
    void flush();
    void noteClosed();
    void end(Reason reason);

    Limits m_limits;
    QHostAddress m_address;
    QPointer<QTcpSocket> m_tcp;
    QPointer<QWebSocket> m_socket;
    RateLimiter m_bytes;
    RateLimiter m_messages;
    bool m_hasSentHello = false;
    bool m_isSendingPage = false;
    /// Since the last heartbeat.
    bool m_getsSnapshots = false;
    bool m_owesPing = false;
    bool m_isOver = false;
    int m_quietHeartbeats = 0;
};

} // namespace lc::race
