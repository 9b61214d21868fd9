#include "core/library/saved_games.h"

#include "core/library/columns.h"
#include "core/library/level_rows.h"
#include "core/library/profiles.h"

namespace lc {
namespace {

/// A time that is still to come does not count, or setting the clock back would stop all saving.
bool wasPlayedSince(Transaction& sql, qint64 profile, const QString& revision, qint64 sinceMs) {
    const QVariantList key{revision, profile, sinceMs + 1, QDateTime::currentMSecsSinceEpoch()};
    const QString condition = "revision = ? AND profile = ? AND played_at BETWEEN ? AND ?";
    return !sql.rows("SELECT 1 FROM kept_runs WHERE " + condition, key).isEmpty() ||
           !sql.rows("SELECT 1 FROM attempts WHERE NOT play_test AND " + condition + " LIMIT 1", key).isEmpty();
}

bool isSavedByNewerRules(Transaction& sql, qint64 profile, const QString& revision) {
    const Row row = sql.rows("SELECT json_extract(replay, '$.mode'), json_extract(replay, '$.rules') FROM kept_runs "
                             "WHERE profile = ? AND revision = ? AND json_valid(replay)",
                             {profile, revision})
                        .value(0);
    return !row.isEmpty() && columns::areRulesNewer(row[0].toString(), row[1].toInt());
}

} // namespace

Status SavedGames::keep(const Attempt& attempt, const QString& revision, const PlayStamp& stamp) {
    return m_database.write([&](Transaction& sql) {
        const qint64 profile = m_profiles.idOf(sql, stamp);
        if (wasPlayedSince(sql, profile, revision, stamp.playedAtMs))
            return;
        if (attempt.replay.inputs.isEmpty())
            return drop(sql, profile, revision, stamp.playedAtMs);
        if (isSavedByNewerRules(sql, profile, revision))
            return sql.fail(Runs::tr("The game saved on this level needs a newer LevelCrafter, and stays as it is."));
        // This is called turn after turn, and hashing a large board again each time would show.
        if (sql.rows("SELECT 1 FROM revisions WHERE hash = ?", {revision}).isEmpty())
            storeRevision(sql, attempt.level);
        sql.run("INSERT OR REPLACE INTO kept_runs (profile, revision, level_id, level_name, played_at, turns, "
                "  used_hint, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                {profile, revision, attempt.levelId, attempt.level.name, stamp.playedAtMs, attempt.replay.lastTick(),
                 attempt.usedHint, columns::fromReplay(attempt.replay)});
    });
}

Result<std::optional<Attempt>> SavedGames::find(const QString& revision) const {
    return m_database.read([&](Transaction& sql) -> std::optional<Attempt> {
        const QList<Row> found = sql.rows("SELECT level, level_name, level_id, replay, used_hint FROM kept_runs "
                                          "JOIN revisions ON hash = revision WHERE profile = ? AND revision = ?",
                                          {m_profiles.currentId(sql), revision});
        if (found.isEmpty())
            return std::nullopt;
        const Row& row = found.first();
        Level level = columns::toBoard(sql, row[0]);
        level.name = row[1].toString();
        return Attempt{.level = level,
                       .levelId = row[2].toString(),
                       .replay = columns::toReplay(sql, row[3]),
                       .usedHint = row[4].toBool()};
    });
}

Result<QList<SavedGameEntry>> SavedGames::list() const {
    return m_database.read([&](Transaction& sql) {
        QList<SavedGameEntry> entries;
        for (const Row& row : sql.rows("SELECT revision, level_name, mode, turns, played_at, level_id FROM kept_runs "
                                       "JOIN revisions ON hash = revision WHERE profile = ? ORDER BY id DESC",
                                       {m_profiles.currentId(sql)})) {
            entries.append({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toInt(),
                            QDateTime::fromMSecsSinceEpoch(row[4].toLongLong(), Qt::UTC), row[5].toString()});
        }
        return entries;
    });
}

void SavedGames::drop(Transaction& sql, qint64 profile, const QString& revision, qint64 endedAtMs) {
    if (isSavedByNewerRules(sql, profile, revision))
        return;
    sql.run("DELETE FROM kept_runs WHERE profile = ? AND revision = ? AND played_at NOT BETWEEN ? AND ?",
            {profile, revision, endedAtMs + 1, QDateTime::currentMSecsSinceEpoch()});
    if (sql.value("SELECT changes()").toInt() > 0)
        dropUnusedRevision(sql, revision);
}

} // namespace lc
