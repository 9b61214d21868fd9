#pragma once

#include "core/level/result.h"

#include <QDateTime>

namespace lc {

class Database;
class Transaction;
struct Attempt;

/// An achievement, earned once on each board that has it.
struct Badge {
    QString name;
    QString revision;
    QString levelName;
    QString mode;
    QDateTime earnedAt;

    bool operator==(const Badge&) const = default;
};

/// What each profile has earned. `Runs::record` adds to it.
class Badges {
public:
    explicit Badges(Database& database) : m_database(database) {}

    /// Newest first.
    Result<QList<Badge>> of(qint64 profileId) const;

    /// For the other parts of the library. A badge that the profile has on that board keeps its time.
    static void award(Transaction& sql, qint64 profile, const Attempt& attempt, const QStringList& names,
                      qint64 earnedAtMs);

private:
    Database& m_database;
};

} // namespace lc
