#pragma once

#include "core/library/database.h"

#include <QSemaphore>
#include <QThread>

namespace lc::test {

/// Another connection's lock on a library, until the end of its scope.
class ForeignLock {
public:
    /// "BEGIN IMMEDIATE" lets readers in.
    explicit ForeignLock(const QString& path, const QStringList& statements = {"BEGIN EXCLUSIVE"})
        : m_thread(QThread::create([this, path, statements] {
              Database holder;
              const auto run = [&holder](const QString& statement) {
                  return static_cast<bool>(holder.execute(statement));
              };
              if (!holder.connect(path, {.timeout = std::chrono::minutes(1)}) || !std::ranges::all_of(statements, run))
                  qFatal("Cannot lock the library");
              m_locked.release();
              m_released.acquire();
          })) {
        m_thread->start();
        m_locked.acquire();
    }
    ~ForeignLock() {
        m_released.release();
        m_thread->wait();
    }
    Q_DISABLE_COPY_MOVE(ForeignLock)

private:
    QSemaphore m_locked;
    QSemaphore m_released;
    std::unique_ptr<QThread> m_thread;
};

} // namespace lc::test
