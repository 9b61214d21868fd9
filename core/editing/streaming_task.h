#pragma once

#include "core/engine/budget.h"

#include <QObject>
#include <QThreadPool>

namespace lc {

/// Work on a thread of its own, whose answers come back on this one as they are found. Starting again, cancelling, or
/// destroying the task drops those that were on their way.
class StreamingTask {
public:
    StreamingTask() {
        m_thread.setMaxThreadCount(1);
        m_thread.setThreadPriority(QThread::LowPriority);
    }
    Q_DISABLE_COPY_MOVE(StreamingTask)
    ~StreamingTask() {
        cancel();
        m_thread.waitForDone();
    }

    /// `work` takes a Cancellation and a function to tell answers to, and must hold copies of all that it uses.
    /// `accept` takes what it tells.
    template <typename Work, typename Accept>
    void start(Work work, Accept accept) {
        cancel();
        m_thread.start([this, work, accept, cancellation = m_cancellation] {
            work(cancellation, [&](const auto&... answer) {
                QMetaObject::invokeMethod(&m_receiver, [accept, cancellation, answer...] {
                    if (!cancellation.isCancelled())
                        accept(answer...);
                });
            });
        });
    }

    void cancel() {
        std::exchange(m_cancellation, {}).cancel();
        m_thread.clear();
    }

private:
    QObject m_receiver;
    Cancellation m_cancellation;
    QThreadPool m_thread;
};

} // namespace lc
