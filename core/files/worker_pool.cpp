#include "core/files/worker_pool.h"

#include <QCoreApplication>

namespace lc {

QThreadPool* workerPool() {
    static QThreadPool* const pool = [] {
        static QThreadPool threads;
        // The work may use the application, so it ends first.
        qAddPostRoutine([] { threads.waitForDone(); });
        return &threads;
    }();
    return pool;
}

} // namespace lc
