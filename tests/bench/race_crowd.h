#pragma once

#include "core/engine/random.h"

#include <QByteArray>
#include <QString>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace lc::bench {

/// Full rooms of clients that send what running players do, and read what they are sent without looking at it. They
/// cost a server as much as real ones. They use plain sockets on one thread, since a thousand QWebSockets would take
/// the core that the server needs.
class Crowd {
public:
    /// Of a server on 127.0.0.1.
    explicit Crowd(quint16 port);
    ~Crowd();

    /// Joins, and starts the first round. False if a connection is refused.
    bool fillRoom(const QString& name);
    void forgetSnapshots();
    /// Since then, the fewest snapshots of a full room that any of them has received in a second.
    double leastSnapshotRate();
    /// Linux's id of its thread.
    qint64 threadId() const { return m_threadId; }

private:
    struct Runner {
        int socket = -1;
        qint64 dueUs = 0;
        int messages = 0;
        qint64 receivedBytes = 0;
    };

    void run();
    void act(Runner& runner);

    quint16 m_port;
    Random m_random{1};
    std::mutex m_lock;
    std::vector<Runner> m_runners;
    qint64 m_countedFrom = 0;
    std::atomic<qint64> m_threadId = 0;
    std::atomic<bool> m_isOver = false;
    std::thread m_thread;
};

} // namespace lc::bench
