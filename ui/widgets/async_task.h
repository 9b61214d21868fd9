#pragma once

#include "core/engine/budget.h"
#include "core/files/worker_pool.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace lc {

/// Work on another thread whose answer comes back on this one. Starting again, cancelling, or destroying the task
/// drops the answer that was on its way.
///
/// Cancelling the QFuture skips work that has not begun. Work under way watches a Cancellation instead of the QPromise,
/// since solvers, generators and writers also run with no future, and each Budget makes one. In a loop at -O2 on Qt
/// 6.4, making one took 18 ns and polling it 0.4 ns, against 180 ns and 3.6 ns for a QPromise.
class AsyncTask {
public:
    AsyncTask() = default;
    Q_DISABLE_COPY_MOVE(AsyncTask)
    ~AsyncTask() { cancel(); }

    /// `work` takes a Cancellation and must hold copies of all that it uses. `done` takes what `work` returns.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        using Answer = std::optional<std::invoke_result_t<Work, Cancellation>>;
        auto* watcher = new QFutureWatcher<Answer>(&m_owner);
        m_running = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this, watcher, done] {
            watcher->deleteLater();
            if (m_running != watcher)
                return;
            m_running = nullptr;
            if (const Answer answer = watcher->result())
                done(*answer);
        });
        watcher->setFuture(QtConcurrent::run(
            workerPool(), [work, cancellation = m_cancellation] { return Answer(work(cancellation)); }));
    }

    void cancel() {
        std::exchange(m_cancellation, {}).cancel();
        if (m_running != nullptr)
            std::exchange(m_running, nullptr)->cancel();
    }
    bool isRunning() const { return m_running != nullptr; }

private:
    QObject m_owner;
    Cancellation m_cancellation;
    QFutureWatcherBase* m_running = nullptr;
};

} // namespace lc
