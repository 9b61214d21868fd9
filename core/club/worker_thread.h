#pragma once

#include <QObject>
#include <QThread>

#include <functional>

namespace lc::club {

/// A thread with an event loop, which runs what it is given in order.
class WorkerThread {
public:
    explicit WorkerThread(const QString& name) {
        m_thread.setObjectName(name);
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }
    /// Waits for all that it was given.
    ~WorkerThread() {
        post([this] { m_thread.quit(); });
        m_thread.wait();
    }
    Q_DISABLE_COPY_MOVE(WorkerThread)

    void post(std::function<void()> work) {
        QMetaObject::invokeMethod(&m_context, std::move(work), Qt::QueuedConnection);
    }
    /// Also waits for it.
    void run(std::function<void()> work) {
        QMetaObject::invokeMethod(&m_context, std::move(work), Qt::BlockingQueuedConnection);
    }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace lc::club
