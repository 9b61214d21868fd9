#include "core/library/library.h"

#include "core/library/library_worker.h"

namespace lc {
namespace {

constexpr std::chrono::seconds longestLockWait(5);

/// What the results that wait make of the saved game on a board: no value if they do not touch it.
std::optional<std::optional<Attempt>> pendingSavedGame(const QList<PendingResult>& results, const QString& revision) {
    std::optional<std::optional<Attempt>> game;
    for (const PendingResult& result : results) {
        if (result.kind == PendingResult::Kind::SavedGame && result.revision == revision)
            game.emplace(result.attempt.replay.inputs.isEmpty() ? std::nullopt : std::optional(result.attempt));
        else if (result.kind == PendingResult::Kind::Attempt && !result.attempt.isPlayTest &&
                 revisionHash(result.attempt.level) == revision)
            game.emplace(std::nullopt);
    }
    return game;
}

} // namespace

Library::Library(QObject* parent)
    : QObject(parent), m_worker(std::make_unique<LibraryWorker>([this](const LibraryState& state) {
          callOnOwnThread([this, state] {
              m_state = state;
              m_unstoredEndlessTimes.removeIf([&](const auto& unstored) {
                  const auto& [profileId, time] = unstored;
                  const std::optional<int> best = state.endlessProgress.bestTime(time.level);
                  return (profileId == state.profile.id || profileId == 0) && best && *best <= time.milliseconds;
              });
              emit changed();
          });
      })) {}

Library::~Library() = default;

void Library::open(const QString& folder, QObject* context, const std::function<void(const Status&)>& done) {
    m_filePath = LibraryStore::filePathIn(folder);
    post(
        Access::Open, context, [worker = m_worker.get(), folder](LibraryStore&) { return worker->open(folder); }, done);
}

EndlessProgress Library::endlessProgress() const {
    EndlessProgress progress = m_state.endlessProgress;
    for (const auto& [profileId, time] : m_unstoredEndlessTimes) {
        if (profileId == m_state.profile.id || profileId == 0)
            progress.add(time);
    }
    return progress;
}

void Library::recordAttempt(const Attempt& attempt, QObject* context,
                            const std::function<void(const Result<RecordedAttempt>&)>& done,
                            const OnDelayed& onDelayed) {
    postResult({.kind = PendingResult::Kind::Attempt, .attempt = attempt}, context, done, onDelayed);
}

void Library::saveGame(const Attempt& attempt, const QString& revision, QObject* context, const OnDelayed& onDelayed) {
    postResult({.kind = PendingResult::Kind::SavedGame, .attempt = attempt, .revision = revision}, context, {},
               onDelayed);
}

void Library::recordEndlessTime(EndlessTime time, QObject* context, const OnDelayed& onDelayed) {
    m_unstoredEndlessTimes.append({m_state.profile.id, time});
    postResult({.kind = PendingResult::Kind::EndlessTime, .endlessTime = time}, context, {}, onDelayed);
}

void Library::findSavedGame(const QString& revision, QObject* context,
                            const std::function<void(const Result<std::optional<Attempt>>&)>& done) {
    const auto find = [worker = m_worker.get(), profileId = m_state.profile.id, revision](LibraryStore& store) {
        const auto pending = pendingSavedGame(worker->pendingResults().of(profileId), revision);
        return pending ? Result(*pending) : store.savedGames().find(revision);
    };
    read(context, find, done);
}

void Library::postJob(Access access, std::function<void(LibraryStore&)> work, Callback callback) {
    using Kind = LibraryWorker::JobKind;
    const quint64 id = ++m_lastCallbackId;
    m_callbacks.emplace(id, std::move(callback));
    ++m_unfinishedJobs;
    const auto answer = [this, id] {
        --m_unfinishedJobs;
        if (const Callback asked = m_callbacks.take(id); asked.context)
            asked.call();
    };
    m_worker->post({.kind = access == Access::Read    ? Kind::Read
                            : access == Access::Write ? Kind::Write
                                                      : Kind::Open,
                    .work = [worker = m_worker.get(), work = std::move(work)] { work(worker->store()); },
                    .finish = [this, answer] { callOnOwnThread(answer); },
                    .deadline = QDeadlineTimer(longestLockWait)});
}

void Library::postResult(PendingResult result, QObject* context,
                         const std::function<void(const Result<RecordedAttempt>&)>& done, const OnDelayed& onDelayed) {
    // The profiles in memory are not those of the library that will get the result.
    if (!m_state.isInMemory) {
        result.stamp.player = m_state.profile;
        result.stamp.playerUuid = m_state.profileUuid;
    }
    const quint64 id = ++m_lastCallbackId;
    m_resultCallbacks.insert(id, {context, done, onDelayed});
    const auto onFinished = [this, id](const Result<RecordedAttempt>& recorded) {
        callOnOwnThread([this, id, recorded] {
            const ResultCallbacks asked = m_resultCallbacks.take(id);
            if (asked.context && asked.done)
                asked.done(recorded);
            else if (asked.context && asked.onDelayed && !recorded)
                asked.onDelayed(recorded.message());
        });
    };
    const auto announceDelay = [this, id](const QString& notice) {
        callOnOwnThread([this, id, notice] {
            if (const ResultCallbacks asked = m_resultCallbacks.value(id); asked.context && asked.onDelayed)
                asked.onDelayed(notice);
        });
    };
    ++m_unfinishedJobs;
    m_worker->post({.kind = LibraryWorker::JobKind::Result,
                    .work =
                        [=, worker = m_worker.get()] {
                            worker->pendingResults().add(result, {onFinished, announceDelay});
                        },
                    .finish = [this] { callOnOwnThread([this] { --m_unfinishedJobs; }); }});
}

void Library::callOnOwnThread(std::function<void()> call) {
    QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
}

} // namespace lc
