#pragma once

#include "core/library/runs.h"

namespace lc {

class Transaction;

/// An unfinished run without its board, for lists.
struct SavedGameEntry {
    QString revision;
    QString levelName;
    QString mode;
    int turns = 0;
    QDateTime playedAt;
    /// Empty for a level that is not in the library.
    QString levelId;

    bool operator==(const SavedGameEntry&) const = default;
};

/// Runs of turn-based games that can be continued: at most one for each profile and board. `Runs::record` ends one.
class SavedGames {
public:
    SavedGames(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    /// In place of the one before, unless the player has saved or ended a run on that board since the stamp's time.
    /// `revision` is the hash of the attempt's level. A run with no input only removes the one before.
    Status keep(const Attempt& attempt, const QString& revision, const PlayStamp& stamp = {});
    Result<std::optional<Attempt>> find(const QString& revision) const;
    /// The current profile's, the last played first.
    Result<QList<SavedGameEntry>> list() const;

    /// For the other parts of the library.
    static void drop(Transaction& sql, qint64 profile, const QString& revision, qint64 endedAtMs);

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
