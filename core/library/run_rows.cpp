#include "core/library/run_rows.h"

#include "core/library/columns.h"

namespace lc {

QList<RunEntry> selectRuns(Transaction& sql, const QString& rest, const QVariantList& values) {
    const QString statement =
        "SELECT u.id, u.level_id, coalesce(l.name, u.level_name), r.mode, u.revision, p.id, p.username, p.avatar, "
        "  u.played_at, u.result, u.medal, u.kind, o.state, o.refusal "
        "FROM runs u JOIN profiles p ON p.id = u.profile JOIN revisions r ON r.hash = u.revision "
        "  LEFT JOIN levels l ON l.id = u.level_id "
        "  LEFT JOIN outbox o ON o.position = (SELECT max(position) FROM outbox WHERE run = u.id) "
        "WHERE NOT p.deleted AND " +
        rest;
    QList<RunEntry> runs;
    for (const Row& row : sql.rows(statement, values)) {
        runs.append({.id = row[0].toLongLong(),
                     .levelId = row[1].toString(),
                     .levelName = row[2].toString(),
                     .mode = row[3].toString(),
                     .revision = row[4].toString(),
                     .profileId = row[5].toLongLong(),
                     .username = row[6].toString(),
                     .avatar = row[7].toString(),
                     .playedAt = QDateTime::fromMSecsSinceEpoch(row[8].toLongLong(), Qt::UTC),
                     .result = columns::toWin(row[9]),
                     .medal = columns::toEnum(row[10], Medal::Gold),
                     .kind = columns::toEnum(row[11], RunKind::Undone),
                     .delivery = columns::toEnum(row[12], UploadStatus::BeingChecked),
                     .refusal = row[13].toString()});
    }
    return runs;
}

QString bestRunsQuery(const QString& condition) {
    // Where scores are clamped at 0, the best medal may be on another run than the best place.
    return QString("SELECT * FROM (SELECT u.id, profile, revision, score, elapsed_ticks, "
                   "    max(medal) OVER (PARTITION BY profile, revision) AS medal, "
                   "    row_number() OVER (PARTITION BY profile, revision ORDER BY %1) AS place "
                   "  FROM runs u WHERE kind = %2 AND %3) WHERE place = 1")
        .arg(bestRunFirst, QString::number(static_cast<int>(RunKind::Ranked)), condition);
}

QList<RunEntry> selectLeaderboard(Transaction& sql, const QString& revision) {
    return selectRuns(
        sql, QString("u.id IN (SELECT id FROM (%1)) ORDER BY %2").arg(bestRunsQuery("revision = ?"), bestRunFirst),
        {revision});
}

} // namespace lc
