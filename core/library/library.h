#pragma once

#include "core/library/account_links.h"
#include "core/library/badges.h"
#include "core/library/level_links.h"
#include "core/library/levels.h"
#include "core/library/outbox_store.h"
#include "core/library/packs.h"
#include "core/library/profiles.h"
#include "core/library/rankings.h"
#include "core/library/revisions.h"
#include "core/library/runs.h"
#include "core/library/saved_games.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <memory>

namespace lc {

/// Everything that is kept, in one SQLite file which several programs may have open. A call that succeeds is on the
/// disk, and one that fails has changed nothing. Use it from one thread.
class Library : public QObject {
    Q_OBJECT

public:
    /// Closed: every call gives an error until it is opened.
    explicit Library(QObject* parent = nullptr);
    ~Library() override;

    /// Opens the library in the folder, or makes one. A file that cannot be used is left as it is, and this library as
    /// it was. `patience` is how long a call waits for another program's lock.
    Status open(const QString& folder, std::chrono::milliseconds patience = std::chrono::seconds(5));
    /// A library that lasts until exit, for when the real one cannot be opened.
    Status openInMemory();
    bool isInMemory() const;
    /// The file that `open` was last asked for, whether or not it could be used.
    QString filePath() const { return m_filePath; }

    Profiles& profiles() { return m_profiles; }
    Levels& levels() { return m_levels; }
    Revisions& revisions() { return m_revisions; }
    Runs& runs() { return m_runs; }
    SavedGames& savedGames() { return m_savedGames; }
    Badges& badges() { return m_badges; }
    Rankings& rankings() { return m_rankings; }
    Packs& packs() { return m_packs; }
    AccountLinks& accountLinks() { return m_accountLinks; }
    LevelLinks& links() { return m_links; }
    OutboxStore& outboxStore() { return m_outboxStore; }

    /// Writes a copy of the whole library to one file.
    Status backUp(const QString& path);
    /// Checks a backup, then puts it in the library's place. Gives the path where the library as it was is kept, or an
    /// empty one if there was none. Works after a failed `open` too, which is how a damaged library is replaced.
    Result<QString> restore(const QString& path);

signals:
    /// After any change by this program, and within a second of one by another.
    void changed();

private:
    Status openPath(const QString& path);
    Status replaceWith(const QString& staged, const QString& safetyCopy);

    std::unique_ptr<Database> m_database;
    QString m_filePath;
    std::chrono::milliseconds m_patience{0};
    QTimer m_watch;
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
    Badges m_badges;
};

} // namespace lc
