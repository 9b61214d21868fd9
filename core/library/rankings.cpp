#include "core/library/rankings.h"

#include "core/games/games.h"
#include "core/library/columns.h"
#include "core/library/run_rows.h"

namespace lc {

Result<QList<RunEntry>> Rankings::leaderboard(const QString& revision) const {
    return m_database.read([&](Transaction& sql) { return selectLeaderboard(sql, revision); });
}

Result<QList<PlayerTotal>> Rankings::global() const {
    const QString counted = "revision IN (SELECT hash FROM levels JOIN revisions ON hash = levels.revision "
                            "  WHERE NOT deleted AND mode = ? AND difficulty <> ?)";
    const QString statement =
        QString(
            "SELECT p.id, p.username, p.avatar, sum(score), count(*), sum(medal = ?), sum(medal = ?), sum(medal = ?) "
            "FROM (%1) best JOIN profiles p ON p.id = best.profile WHERE NOT p.deleted "
            "GROUP BY p.id ORDER BY sum(score) DESC, sum(elapsed_ticks), max(best.id)")
            .arg(bestRunsQuery(counted));
    const QVariantList values{static_cast<int>(Medal::Gold), static_cast<int>(Medal::Silver),
                              static_cast<int>(Medal::Bronze), defaultGame().id, difficultyId(Difficulty::Custom)};
    return m_database.read([&](Transaction& sql) {
        QList<PlayerTotal> totals;
        for (const Row& row : sql.rows(statement, values)) {
            totals.append({.profile = {row[0].toLongLong(), row[1].toString(), row[2].toString()},
                           .score = row[3].toLongLong(),
                           .levels = row[4].toInt(),
                           .gold = row[5].toInt(),
                           .silver = row[6].toInt(),
                           .bronze = row[7].toInt()});
        }
        return totals;
    });
}

Result<QHash<QString, PersonalBest>> Rankings::myBests() const {
    return m_database.read([&](Transaction& sql) {
        QHash<QString, PersonalBest> bests;
        for (const Row& row : sql.rows("SELECT DISTINCT revision FROM runs WHERE profile = ? AND kind = ?",
                                       {m_profiles.currentId(sql), static_cast<int>(RunKind::Undone)}))
            bests.insert(row[0].toString(), {.isRanked = false});
        for (const Row& row :
             sql.rows("SELECT revision, max(score), max(medal) FROM runs WHERE profile = ? AND kind = ? "
                      "GROUP BY revision",
                      {m_profiles.currentId(sql), static_cast<int>(RunKind::Ranked)}))
            bests.insert(row[0].toString(), {row[1].toInt(), columns::toEnum(row[2], Medal::Gold)});
        return bests;
    });
}

} // namespace lc
