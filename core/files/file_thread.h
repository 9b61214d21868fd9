#pragma once

#include <QThreadPool>

namespace lc {

/// Does work on files on another thread, in the order of asking. Its destructor waits for all that was asked, so that
/// quitting drops no write.
class FileThread {
public:
    FileThread() { m_pool.setMaxThreadCount(1); }

    /// `work` must hold copies of all that it uses.
    void run(const std::function<void()>& work) { m_pool.start(work); }
    /// `done` gets what `work` returns, from this thread's event loop, unless this object is gone by then.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        m_pool.start([receiver = &m_receiver, work = std::move(work), done = std::move(done)]() mutable {
            QMetaObject::invokeMethod(receiver, [done = std::move(done), answer = work()] { done(answer); });
        });
    }

private:
    /// Before the pool, so that it outlives the work.
    QObject m_receiver;
    QThreadPool m_pool;
};

} // namespace lc
