#pragma once

#include "core/race/client.h"
#include "core/race/client_messages.h"
#include "core/race/server_messages.h"

#include <QTimer>
#include <QWebSocket>

namespace lc::race {

/// A client's connection: it greets the server, watches for silence, and after a drop connects again with its token.
class ClientConnection : public QObject {
    Q_OBJECT
public:
    explicit ClientConnection(ClientOptions options);
    ~ClientConnection() override;

    void open(const Invitation& invitation, Hello hello);
    /// Gives up the place, with no signal.
    void closeSilently();
    void end(Reason reason);
    void send(const QString& text);
    void send(const QByteArray& bytes);

    Client::State state() const { return m_state; }
    Reason reason() const { return m_reason; }
    Invitation invitation() const { return m_invitation; }

signals:
    /// Not for Joined, which a Welcome stands for.
    void stateChanged();
    void messageReceived(const lc::race::ServerMessage& message);
    void snapshotReceived(const lc::race::Snapshot& snapshot);

private:
    void openSocket();
    void discardSocket();
    void heartbeat();
    void receiveText(const QString& text);
    void receiveBytes(const QByteArray& bytes);
    void dropped();

    ClientOptions m_options;
    Invitation m_invitation;
    Hello m_hello;
    Client::State m_state = Client::State::Idle;
    Reason m_reason = Reason::None;
    QWebSocket* m_socket = nullptr;
    QTimer m_heartbeats;
    int m_quietHeartbeats = 0;
    int m_heartbeatsAway = 0;
    int m_refusals = 0;
};

} // namespace lc::race
