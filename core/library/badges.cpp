#include "core/library/badges.h"

#include "core/library/database.h"
#include "core/library/runs.h"

namespace lc {

Result<QList<Badge>> Badges::of(qint64 profileId) const {
    return m_database.read([&](Transaction& sql) {
        QList<Badge> badges;
        for (const Row& row : sql.rows("SELECT name, revision, level_name, mode, earned_at FROM badges "
                                       "WHERE profile = ? ORDER BY id DESC",
                                       {profileId})) {
            badges.append({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(),
                           QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), Qt::UTC)});
        }
        return badges;
    });
}

void Badges::award(Transaction& sql, qint64 profile, const Attempt& attempt, const QStringList& names,
                   qint64 earnedAtMs) {
    const QString revision = names.isEmpty() ? QString() : revisionHash(attempt.level);
    for (const QString& name : names) {
        sql.run("INSERT OR IGNORE INTO badges (profile, revision, name, level_name, mode, earned_at) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                {profile, revision, name, attempt.level.name, attempt.level.mode, earnedAtMs});
    }
}

} // namespace lc
