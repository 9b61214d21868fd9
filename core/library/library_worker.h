#pragma once

#include "core/library/library_state.h"
#include "core/library/pending_results.h"

#include <QDeadlineTimer>
#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace lc {

/// The thread behind `Library`, and the store that lives on it. Private to the library.
class LibraryWorker {
public:
    enum class JobKind {
        /// May pass a write that waits for a lock, and is dropped at exit.
        Read,
        Write,
        /// A write that later reads must wait for.
        Open,
        /// Only adds to the pending results. It passes any job that waits for a lock.
        Result,
    };
    struct Job {
        JobKind kind = JobKind::Read;
        std::function<void()> work;
        /// Runs once what the work changed has been reported.
        std::function<void()> finish;
        /// When it gives up waiting for a lock.
        QDeadlineTimer deadline;
    };
    using OnChanged = std::function<void(const LibraryState&)>;

    /// `onChanged` is called on the worker's thread.
    explicit LibraryWorker(OnChanged onChanged);
    /// Finishes the writes, for which it waits on a lock for a second at most.
    ~LibraryWorker();
    Q_DISABLE_COPY_MOVE(LibraryWorker)

    void post(Job job);

    /// These are for a job's work.
    LibraryStore& store() { return *m_store; }
    PendingResults& pendingResults() { return *m_pendingResults; }
    /// If another program has the library locked, it is opened when the lock goes. After any other failure, a library
    /// in memory stands in.
    Status open(const QString& folder);

private:
    void run();
    /// Nothing if it is time to poll, or to end.
    std::optional<Job> waitForJob(const QDeadlineTimer& nextPoll);
    std::optional<Job> takeFirst(JobKind kind);
    void runJob(const Job& job);
    /// The write might log out or restore a backup, so it must not get the lock before what was played earlier.
    void storeResultsBefore(const Job& write);
    void poll();
    /// Between two tries at a lock: runs the jobs that may pass this one, and says whether to try again.
    bool keepsWaiting(const Job& job, const Error& cause);
    void reportChanges();

    OnChanged m_onChanged;
    std::mutex m_mutex;
    std::condition_variable m_jobPosted;
    std::deque<Job> m_jobs;
    /// Set when the program ends.
    std::optional<QDeadlineTimer> m_exitDeadline;

    /// Only the worker's thread uses these.
    std::unique_ptr<LibraryStore> m_store;
    std::unique_ptr<PendingResults> m_pendingResults;
    const Job* m_runningJob = nullptr;
    /// Whether the library could be read after the running job's last try.
    bool m_wasReadable = false;
    bool m_hasUnreportedChanges = false;
    QString m_lockedFolder;

    std::unique_ptr<QThread> m_thread;
};

} // namespace lc
