#pragma once

#include "core/library/library_store.h"

namespace lc {

/// Something that a person has played, on its way into the library.
struct PendingResult {
    enum class Kind { Attempt, SavedGame, EndlessTime };

    Kind kind = Kind::Attempt;
    PlayStamp stamp;
    /// For the first two kinds.
    Attempt attempt;
    /// The hash of a saved game's level.
    QString revision;
    EndlessTime endlessTime;
};

/// Results of play that the library cannot take yet. Each is kept in a file beside the library until it is stored, so
/// it outlasts the program. Storing one twice changes nothing, so copies of the program need not agree who does it.
/// Private to the library, and used on its thread.
class PendingResults {
    Q_DECLARE_TR_FUNCTIONS(PendingResults)

public:
    struct Listener {
        /// Once: it is stored, or refused for good. Only an attempt gives a value with anything in it.
        std::function<void(const Result<RecordedAttempt>&)> onFinished = [](const Result<RecordedAttempt>&) {};
        /// At most once, before that, with a notice for the user.
        std::function<void(const QString&)> onDelayed = [](const QString&) {};
    };

    explicit PendingResults(LibraryStore& store) : m_store(store) {}

    void add(const PendingResult& result, const Listener& listener);
    /// Stores what it can, in the order of play, and writes the files of the rest. Gives the error if a lock stopped
    /// it.
    std::optional<Error> storeAll();
    /// Writes the files without trying the library, which is known to fail with that cause.
    void postponeAll(const Error& cause);

    /// The results that wait for that profile, oldest first.
    QList<PendingResult> of(qint64 profileId) const;

private:
    struct Entry {
        PendingResult result;
        Listener listener;
        bool hasFile = false;
        /// The file was found in the folder, and is left there if the library refuses it.
        bool isFromFile = false;
        bool isAnnounced = false;
    };

    QString folder() const;
    QString pathOf(const PendingResult& result) const;
    void loadFiles();
    void keepForRealLibrary(const PendingResult& result);
    Result<RecordedAttempt> store(const PendingResult& result);
    Status writeFileOf(Entry& entry) const;

    LibraryStore& m_store;
    QList<Entry> m_entries;
    /// Stored only in the library in memory that stands in for the real one.
    QList<Entry> m_storedInMemory;
    bool m_hasLoadedFiles = false;
};

} // namespace lc
