#include "core/library/library_worker.h"

#include <QScopedValueRollback>

namespace lc {
namespace {

constexpr std::chrono::milliseconds pollInterval(500);
/// Short, since other jobs get their turn only between tries.
constexpr std::chrono::milliseconds lockTry(40);
constexpr std::chrono::seconds lockWaitAtExit(1);

} // namespace

LibraryWorker::LibraryWorker(OnChanged onChanged)
    : m_onChanged(std::move(onChanged)), m_thread(QThread::create([this] { run(); })) {
    m_thread->setObjectName("library");
    m_thread->start();
}

LibraryWorker::~LibraryWorker() {
    {
        const std::scoped_lock lock(m_mutex);
        m_exitDeadline = QDeadlineTimer(lockWaitAtExit);
        std::erase_if(m_jobs, [](const Job& job) { return job.kind == JobKind::Read; });
    }
    m_jobPosted.notify_one();
    m_thread->wait();
}

void LibraryWorker::post(Job job) {
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.push_back(std::move(job));
    }
    m_jobPosted.notify_one();
}

void LibraryWorker::run() {
    // Outside a job, nothing waits: the next poll tries again.
    const auto shouldRetry = [this](const Error& cause) {
        return m_runningJob != nullptr && keepsWaiting(*m_runningJob, cause);
    };
    m_store = std::make_unique<LibraryStore>(LockPolicy{.timeout = lockTry, .shouldRetry = shouldRetry});
    m_pendingResults = std::make_unique<PendingResults>(*m_store);
    QDeadlineTimer nextPoll(pollInterval);
    for (;;) {
        if (const std::optional<Job> job = waitForJob(nextPoll)) {
            runJob(*job);
        } else if (nextPoll.hasExpired()) {
            poll();
            nextPoll = QDeadlineTimer(pollInterval);
        } else {
            break;
        }
    }
    m_pendingResults->storeAll();
    m_pendingResults.reset();
    m_store.reset();
}

std::optional<LibraryWorker::Job> LibraryWorker::waitForJob(const QDeadlineTimer& nextPoll) {
    std::unique_lock lock(m_mutex);
    while (m_jobs.empty() && !m_exitDeadline && !nextPoll.hasExpired())
        m_jobPosted.wait_for(lock, nextPoll.remainingTimeAsDuration());
    if (m_jobs.empty() || nextPoll.hasExpired())
        return std::nullopt;
    Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    return job;
}

std::optional<LibraryWorker::Job> LibraryWorker::takeFirst(JobKind kind) {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_jobs, kind, &Job::kind);
    if (found == m_jobs.end())
        return std::nullopt;
    Job job = std::move(*found);
    m_jobs.erase(found);
    return job;
}

void LibraryWorker::runJob(const Job& job) {
    if (job.kind == JobKind::Write)
        storeResultsBefore(job);
    {
        const QScopedValueRollback running(m_runningJob, &job);
        m_wasReadable = false;
        job.work();
    }
    if (job.kind != JobKind::Read) {
        m_pendingResults->storeAll();
        reportChanges();
    }
    job.finish();
}

void LibraryWorker::storeResultsBefore(const Job& write) {
    m_wasReadable = false;
    std::optional<Error> locked = m_pendingResults->storeAll();
    while (locked && keepsWaiting(write, *locked))
        locked = m_pendingResults->storeAll();
}

void LibraryWorker::poll() {
    if (!m_lockedFolder.isEmpty())
        std::ignore = open(QString(m_lockedFolder));
    m_pendingResults->storeAll();
    m_hasUnreportedChanges |= m_store->takeOthersChanges();
    reportChanges();
}

Status LibraryWorker::open(const QString& folder) {
    m_store->takeFault();
    Status opened = m_store->open(folder);
    const bool isLocked = !opened && m_store->takeFault() == StorageFault::Locked;
    m_lockedFolder = isLocked ? folder : QString();
    // If even this fails, every call says so.
    if (!opened && !isLocked && !m_store->isOpen())
        std::ignore = m_store->openInMemory();
    return opened;
}

bool LibraryWorker::keepsWaiting(const Job& job, const Error& cause) {
    while (const std::optional<Job> result = takeFirst(JobKind::Result)) {
        result->work();
        result->finish();
    }
    m_pendingResults->postponeAll(cause);

    // Only a lock that let readers in both before and after the last try is known to be that kind. One that has just
    // gone looks the same, and then the write must go first.
    const bool isReadable = job.kind == JobKind::Write && m_store->isReadable();
    if (std::exchange(m_wasReadable, isReadable) && isReadable) {
        while (const std::optional<Job> read = takeFirst(JobKind::Read))
            runJob(*read);
    }

    if (job.deadline.hasExpired()) {
        // Reported when the lock goes, which makes the screens that got an error read again.
        m_hasUnreportedChanges = true;
        return false;
    }
    const std::scoped_lock lock(m_mutex);
    return !m_exitDeadline || (job.kind != JobKind::Read && !m_exitDeadline->hasExpired());
}

void LibraryWorker::reportChanges() {
    m_hasUnreportedChanges |= m_store->takeOwnChanges();
    if (!m_hasUnreportedChanges)
        return;
    m_store->takeFault();
    const Result<Profile> profile = m_store->profiles().current();
    const qint64 profileId = profile.valueOr({}).id;
    const Result<QString> profileUuid = m_store->profiles().uuidOf(profileId);
    const auto link = m_store->accountLinks().of(profileId);
    const Result<EndlessProgress> progress = m_store->endlessTimes().of(profileId);
    const Result<LinkIndex> links = m_store->links().index();
    if (m_store->takeFault() == StorageFault::Locked)
        return;
    m_hasUnreportedChanges = false;
    m_onChanged({.isOpen = m_store->isOpen(),
                 .isInMemory = m_store->isInMemory(),
                 .profile = profile.valueOr({}),
                 .profileUuid = profileUuid.valueOr({}),
                 .accountLink = link.valueOr({}),
                 .endlessProgress = progress.valueOr({}),
                 .links = links.valueOr({})});
}

} // namespace lc
