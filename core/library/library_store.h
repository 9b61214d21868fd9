#pragma once

#include "core/library/account_links.h"
#include "core/library/badges.h"
#include "core/library/endless_times.h"
#include "core/library/levels.h"
#include "core/library/link_index.h"
#include "core/library/lock_policy.h"
#include "core/library/outbox_store.h"
#include "core/library/packs.h"
#include "core/library/profiles.h"
#include "core/library/rankings.h"
#include "core/library/revisions.h"
#include "core/library/runs.h"
#include "core/library/saved_games.h"

#include <memory>

namespace lc {

class Clubs;

/// Everything that is kept, in one SQLite file which several programs may have open. A call that succeeds is on the
/// disk, and one that fails has changed nothing. Calls block, and all must come from one thread: the command line uses
/// it directly, and the window through `Library`.
class LibraryStore {
    Q_DECLARE_TR_FUNCTIONS(LibraryStore)

public:
    /// Closed: every call gives an error until it is opened.
    explicit LibraryStore(LockPolicy lockPolicy = {.timeout = std::chrono::seconds(5)});
    ~LibraryStore();
    Q_DISABLE_COPY_MOVE(LibraryStore)

    static QString filePathIn(const QString& folder);

    /// Opens the library in the folder, or makes one. A file that cannot be used is left as it is, and this store as
    /// it was.
    Status open(const QString& folder);
    /// A library that lasts until exit, for when the real one cannot be opened.
    Status openInMemory();
    bool isOpen() const;
    bool isInMemory() const;
    /// The file that `open` was last asked for, whether or not it could be used.
    QString filePath() const { return m_filePath; }

    Profiles& profiles() { return m_profiles; }
    Levels& levels() { return m_levels; }
    Revisions& revisions() { return m_revisions; }
    Runs& runs() { return m_runs; }
    SavedGames& savedGames() { return m_savedGames; }
    EndlessTimes& endlessTimes() { return m_endlessTimes; }
    Badges& badges() { return m_badges; }
    Rankings& rankings() { return m_rankings; }
    Packs& packs() { return m_packs; }
    AccountLinks& accountLinks() { return m_accountLinks; }
    LevelLinks& links() { return m_links; }
    OutboxStore& outboxStore() { return m_outboxStore; }
    Clubs clubs();

    /// Writes a copy of the whole library to one file.
    Status backUp(const QString& path);
    /// Checks a backup, then puts it in the library's place. Gives the path where the library as it was is kept, or an
    /// empty one if there was none. Works after a failed `open` too, which is how a damaged library is replaced.
    Result<QString> restore(const QString& path);

    /// Whether this store has written or been opened since the last call.
    bool takeOwnChanges();
    /// Whether another program has written since the last call. Never waits.
    bool takeOthersChanges();
    /// Whether a read would succeed now. Never waits.
    bool isReadable();
    /// What was wrong with the file, if anything, since the last call.
    StorageFault takeFault();

private:
    Status openPath(const QString& path);
    Status replaceWith(const QString& staged, const QString& safetyCopy);

    LockPolicy m_lockPolicy;
    std::unique_ptr<Database> m_database;
    QString m_filePath;
    bool m_hasChanged = false;
    Profiles m_profiles;
    Levels m_levels;
    Revisions m_revisions;
    Runs m_runs;
    Rankings m_rankings;
    Packs m_packs;
    AccountLinks m_accountLinks;
    LevelLinks m_links;
    OutboxStore m_outboxStore;
    SavedGames m_savedGames;
    EndlessTimes m_endlessTimes;
    Badges m_badges;
};

} // namespace lc
