#pragma once

#include "core/club/http/request_size.h"
#include "core/level/result.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTimer>

#include <deque>
#include <map>
#include <mutex>

namespace lc::club {

/// CivetWeb gives each connection a thread, so a few silent clients would take them all. This stands in front of it
/// and does all the waiting, with no thread for any client: it passes on a request only when the last byte is here,
/// takes the answer whole, and hands that out as fast as the client reads.
class BufferingProxy : public QObject {
public:
    /// How many requests are passed on at once. Those with a body may wait for the disk, and must not hold up the rest.
    static constexpr int readsAtOnce = 6;
    static constexpr int writesAtOnce = 42;

    struct Sender {
        QHostAddress address;
        qsizetype bodyBytes = 0;
    };

    explicit BufferingProxy(const Limits& limits);
    ~BufferingProxy() override;

    /// Stops listening anywhere else, unless it fails. Requests go to `serverPort` on loopback.
    Status listen(const QHostAddress& address, quint16 port, quint16 serverPort);
    quint16 port() const { return m_listener.serverPort(); }
    void close();

    /// Whose request comes to the server from that port; nothing if it did not come through here. For any thread.
    std::optional<Sender> senderAt(quint16 port) const;

private:
    enum class Stage { Receiving, AtServer, Sending };
    struct Connection {
        /// Null if it went away while the server had its request.
        QTcpSocket* client = nullptr;
        QTcpSocket* server = nullptr;
        quint16 portAtServer = 0;
        QHostAddress address;
        Stage stage = Stage::Receiving;
        RequestSize size;
        /// The request, and later the answer.
        QByteArray bytes;
        qsizetype sentBytes = 0;
        QDeadlineTimer deadline;
    };
    struct Queue {
        int freePlaces = 0;
        std::deque<quint64> waiting;
    };

    void accept();
    void receive(quint64 id);
    void passOn();
    void connectToServer(quint64 id);
    void takeAnswer(quint64 id);
    void startSending(quint64 id, const QByteArray& answer);
    void send(quint64 id);
    void drop(quint64 id);
    /// Drops a connection that waits for its client: the longest silent of the address that has most.
    bool makeRoom();
    void keepWithinMemory();
    void dropOverdue();
    Queue& queueOf(const Connection& connection) { return connection.size.body > 0 ? m_writes : m_reads; }
    QByteArray sharedCopyOf(const QByteArray& answer);

    Limits m_limits;
    QTcpServer m_listener;
    quint16 m_serverPort = 0;
    QTimer m_deadlines;
    std::map<quint64, Connection> m_connections;
    quint64 m_lastId = 0;
    Queue m_reads{readsAtOnce};
    Queue m_writes{writesAtOnce};
    QByteArrayList m_largeAnswers;

    mutable std::mutex m_mutex;
    QHash<quint16, Sender> m_senders;
};

} // namespace lc::club
