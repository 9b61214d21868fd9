#pragma once

#include "core/level/budget.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace lc {

/// Work on another thread whose answer comes back on this one. Starting again, cancelling, or destroying the task
/// drops the answer that was on its way.
///
/// The work is stopped through a Cancellation rather than QFuture::cancel(), which only a holder of that future's
/// QPromise can see. Solvers, generators and writers also run with no future, on the command line and on threads of
/// their own, and polling a Cancellation is one inlined load.
class AsyncTask {
public:
    AsyncTask() = default;
    Q_DISABLE_COPY_MOVE(AsyncTask)
    ~AsyncTask() { cancel(); }

    /// `work` takes a Cancellation and must hold copies of all that it uses. `done` takes what `work` returns.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        using Answer = std::invoke_result_t<Work, Cancellation>;
        auto* watcher = new QFutureWatcher<std::optional<Answer>>(&m_owner);
        m_running = true;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                         [this, watcher, done, cancellation = m_cancellation] {
                             watcher->deleteLater();
                             if (cancellation.isCancelled())
                                 return;
                             m_running = false;
                             if (const std::optional<Answer> answer = watcher->result())
                                 done(*answer);
                         });
        watcher->setFuture(QtConcurrent::run(
            [work, cancellation = m_cancellation] { return std::optional<Answer>(work(cancellation)); }));
    }

    void cancel() {
        std::exchange(m_cancellation, {}).cancel();
        m_running = false;
    }
    bool isRunning() const { return m_running; }

private:
    QObject m_owner;
    Cancellation m_cancellation;
    bool m_running = false;
};

} // namespace lc
