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
    /// How many were sent, in the last second, nearly all the snapshots of a full room.
    int served() const { return m_served; }
    /// The processor time of its thread.
    double cpuMs() const { return m_cpuMs; }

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
    std::atomic<int> m_served = 0;
    std::atomic<double> m_cpuMs = 0;
    std::atomic<bool> m_isOver = false;
    std::thread m_thread;
};

} // namespace lc::bench
