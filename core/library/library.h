#pragma once

#include "core/library/library_state.h"
#include "core/library/library_store.h"

#include <QObject>
#include <QPointer>

#include <atomic>

namespace lc {

class LibraryWorker;
struct PendingResult;

/// The window's way to the library. The `LibraryStore` lives on a thread of its own, so nothing here waits.
///
///     library.read(
///         this, [id](LibraryStore& store) { return store.levels().load(id); },
///         [this](const Result<StoredLevel>& level) { show(level); });
///
/// - `work` runs on the library's thread, so it must hold copies of all that it uses, and never `this`. It may make
///   several calls on the store, and returns any value.
/// - `done` gets that value on this thread, from the event loop, unless `context` is gone by then.
/// - Work runs in the order of asking, so a read sees the writes before it, and whatever is asked after `open` waits
///   for it. The exception: while a write waits for another program's lock, reads go ahead if SQLite lets them.
/// - Work that meets a lock waits until five seconds after it was asked for, and then fails with the cause.
/// - A write is carried out even if its context is gone, and before this object's destructor returns.
/// - `changed` is emitted, and the cached state is up to date, before the `done` of the write that caused it.
class Library : public QObject {
    Q_OBJECT

public:
    using OnDelayed = std::function<void(const QString& notice)>;

    explicit Library(QObject* parent = nullptr);
    /// Waits for the writes, but for a second at most on another program's lock.
    ~Library() override;

    /// Opens the library in the folder, or makes one. If another program has it locked, `done` gets that error, and
    /// the library opens by itself when the lock goes: watch `changed` and `isOpen`. After any other error a library in
    /// memory stands in until `open` or a restore succeeds.
    void open(const QString& folder, QObject* context, const std::function<void(const Status&)>& done);

    /// The cached state, which costs nothing.
    bool isOpen() const { return m_state.isOpen; }
    bool isInMemory() const { return m_state.isInMemory; }
    QString filePath() const { return m_filePath; }
    /// Empty until the library is open.
    const Profile& currentProfile() const { return m_state.profile; }
    const std::optional<AccountLink>& accountLink() const { return m_state.accountLink; }
    const LinkIndex& linkIndex() const { return m_state.links; }
    /// The current profile's, with the times that are not stored yet.
    EndlessProgress endlessProgress() const;
    /// Whether some work has not been answered yet. Results of play that are delayed do not count.
    bool isBusy() const { return m_unfinishedJobs > 0; }

    template <typename Work, typename Done>
    void read(QObject* context, Work work, Done done) {
        post(Access::Read, context, std::move(work), std::move(done));
    }
    /// Backing up and restoring are writes too.
    template <typename Work, typename Done>
    void write(QObject* context, Work work, Done done) {
        post(Access::Write, context, std::move(work), std::move(done));
    }
    /// For a write whose failure loses nothing, such as one that keeps a solver's answer.
    template <typename Work>
    void write(Work work) {
        write(this, std::move(work), [](const auto&) {});
    }

    /// The next three store what was played, under the profile and the time of the call, exactly once. They never give
    /// up: while the library is locked, full or read-only, the result waits in a file beside it, which outlasts
    /// quitting and crashing. `onDelayed` is then called once, with a notice for the user.

    /// See `Runs::record`. `done` comes when the attempt is stored, which may be minutes later, so show a win first
    /// and add its rank and badges then. It gets an error only for an attempt that can never be stored.
    void recordAttempt(const Attempt& attempt, QObject* context,
                       const std::function<void(const Result<RecordedAttempt>&)>& done,
                       const OnDelayed& onDelayed = {});
    /// See `SavedGames::postResult`. `onDelayed` also gets the cause if the game can never be stored.
    void saveGame(const Attempt& attempt, const QString& revision, QObject* context, const OnDelayed& onDelayed);
    /// `endlessProgress` has the time at once.
    void recordEndlessTime(EndlessTime time, QObject* context, const OnDelayed& onDelayed);

    /// Use this rather than `SavedGames::find`, since it also knows what is not stored yet.
    void findSavedGame(const QString& revision, QObject* context,
                       const std::function<void(const Result<std::optional<Attempt>>&)>& done);

signals:
    /// After opening, after any change by this program, within a second of one by another, and when a lock that
    /// made a call fail has gone.
    void changed();

private:
    enum class Access { Read, Write, Open };
    /// Stays on this thread, so that what a callback holds is never destroyed on the other.
    struct Callback {
        QPointer<QObject> context;
        std::function<void()> call;
    };

    template <typename Work, typename Done>
    void post(Access access, QObject* context, Work work, Done done) {
        using Value = std::invoke_result_t<Work, LibraryStore&>;
        const auto value = std::make_shared<std::optional<Value>>();
        postJob(access, [work = std::move(work), value](LibraryStore& store) { value->emplace(work(store)); },
                {context, [done = std::move(done), value] {
                     if (*value)
                         done(**value);
                 }});
    }
    void postJob(Access access, std::function<void(LibraryStore&)> work, Callback callback);
    void postResult(PendingResult result, QObject* context,
                    const std::function<void(const Result<RecordedAttempt>&)>& done, const OnDelayed& onDelayed);
    /// May be called from the library's thread.
    void callOnOwnThread(std::function<void()> call);

    struct ResultCallbacks {
        QPointer<QObject> context;
        std::function<void(const Result<RecordedAttempt>&)> done;
        OnDelayed onDelayed;
    };

    LibraryState m_state;
    QString m_filePath;
    QHash<quint64, Callback> m_callbacks;
    QHash<quint64, ResultCallbacks> m_resultCallbacks;
    quint64 m_lastCallbackId = 0;
    int m_unfinishedJobs = 0;
    /// By profile. Merging keeps the best, so they can stay until a state is seen to have them.
    QList<std::pair<qint64, EndlessTime>> m_unstoredEndlessTimes;
    std::unique_ptr<LibraryWorker> m_worker;
};

/// Reads of which only the newest matters, as for a screen that shows what is selected. Starting again, cancelling or
/// destroying this drops the answer that was on its way, and skips the work if it has not begun.
class LatestRead {
public:
    explicit LatestRead(Library& library) : m_library(library) {}
    ~LatestRead() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestRead)

    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        using Value = std::optional<std::invoke_result_t<Work, LibraryStore&>>;
        const auto isWanted = m_isWanted = std::make_shared<std::atomic_bool>(true);
        m_library.read(
            &m_library,
            [work = std::move(work), isWanted](LibraryStore& store) {
                return *isWanted ? Value(work(store)) : Value();
            },
            [done = std::move(done), isWanted](const Value& value) {
                if (isWanted->exchange(false) && value)
                    done(*value);
            });
    }
    void cancel() {
        if (m_isWanted)
            *m_isWanted = false;
    }
    bool isRunning() const { return m_isWanted && *m_isWanted; }

private:
    Library& m_library;
    std::shared_ptr<std::atomic_bool> m_isWanted;
};

} // namespace lc
