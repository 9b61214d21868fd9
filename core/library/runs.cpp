#include "core/library/runs.h"

#include "core/games/games.h"
#include "core/library/badges.h"
#include "core/library/columns.h"
#include "core/library/level_rows.h"
#include "core/library/outbox_store.h"
#include "core/library/profiles.h"
#include "core/library/run_rows.h"
#include "core/library/saved_games.h"

#include <QCryptographicHash>

namespace lc {
namespace {

bool isDraft(const Level& level) {
    return !gameOf(level).schema->check(level).isEmpty();
}

bool hasHiddenTiles(const Level& level) {
    const auto& kinds = gameOf(level).schema->tiles();
    return std::ranges::any_of(level.grid.tiles(),
                               [&](Tile tile) { return (kinds[tile].traits & TileTraits::Secret) != 0; });
}

RunKind kindOfRun(const Attempt& attempt) {
    if (attempt.isPlayTest)
        return RunKind::PlayTest;
    if (attempt.usedHint)
        return RunKind::Hinted;
    if (isDraft(attempt.level))
        return RunKind::Draft;
    return attempt.usedUndo && hasHiddenTiles(attempt.level) ? RunKind::Undone : RunKind::Ranked;
}

qint64 insertWin(Transaction& sql, const Attempt& attempt, const RunResult& result, qint64 profile, RunKind kind,
                 qint64 playedAtMs) {
    const Game& game = gameOf(attempt.level);
    const QString hash = storeRevision(sql, attempt.level);
    if (!isDraft(attempt.level))
        markValid(sql, hash, attempt.replay);

    const QVariant par = sql.value("SELECT par FROM revisions WHERE hash = ?", {hash});
    const Medal medal = par.isNull() ? Medal::None : game.rules->medal(result, columns::toWin(par));
    return sql.insert("INSERT INTO runs (profile, revision, level_id, level_name, played_at, kind, score, "
                      "  elapsed_ticks, medal, result, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {profile, hash, attempt.levelId, attempt.level.name, playedAtMs, static_cast<int>(kind),
                       result.score, result.elapsedTicks, static_cast<int>(medal), columns::fromWin(result),
                       columns::fromReplay(attempt.replay)});
}

/// Gives the id of its run if it is a win, and else 0.
qint64 insertAttempt(Transaction& sql, const Attempt& attempt, const RunResult& result, qint64 profile,
                     const PlayStamp& stamp) {
    sql.run("INSERT INTO attempts (profile, revision, played_at, play_test, outcome, x, y, stamp) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {profile, revisionHash(attempt.level), stamp.playedAtMs, attempt.isPlayTest,
             columns::fromOutcome(result.outcome), result.cell.x(), result.cell.y(), stamp.id});
    return result.won() ? insertWin(sql, attempt, result, profile, kindOfRun(attempt), stamp.playedAtMs) : 0;
}

RecordedAttempt placeWin(Transaction& sql, const RunEntry& run) {
    RecordedAttempt recorded{.result = run.result, .run = run};
    if (run.kind != RunKind::Ranked)
        return recorded;
    const QList<RunEntry> leaders = selectLeaderboard(sql, run.revision);
    for (int place = 0; place < leaders.size(); ++place) {
        if (leaders[place].profileId == run.profileId) {
            recorded.rank = place + 1;
            recorded.isPersonalBest = leaders[place].id == run.id;
        }
    }
    return recorded;
}

/// From the rows alone, since another copy of the program may have been the one to store the attempt.
RecordedAttempt describeStored(Transaction& sql, const RunResult& result, qint64 profile, const QString& revision,
                               qint64 playedAtMs) {
    const QVariantList key{revision, profile, playedAtMs};
    const QList<RunEntry> wins =
        result.won() ? selectRuns(sql, "u.revision = ? AND u.profile = ? AND u.played_at = ? ORDER BY u.id DESC", key)
                     : QList<RunEntry>();
    RecordedAttempt recorded = wins.isEmpty() ? RecordedAttempt{.result = result} : placeWin(sql, wins.first());
    for (const Row& row :
         sql.rows("SELECT name FROM badges WHERE revision = ? AND profile = ? AND earned_at = ? ORDER BY id", key))
        recorded.newBadges.append(row[0].toString());
    return recorded;
}

StoredRun loadRun(Transaction& sql, const RunEntry& entry) {
    Level level = columns::toBoard(sql, sql.value("SELECT level FROM revisions WHERE hash = ?", {entry.revision}));
    level.name = entry.levelName;
    // A level's looks are no part of its board.
    level.extras = columns::toObject(sql.value("SELECT extras FROM levels WHERE id = ?", {entry.levelId}));
    return {entry, level, columns::toReplay(sql, sql.value("SELECT replay FROM runs WHERE id = ?", {entry.id}))};
}

} // namespace

Result<RecordedAttempt> Runs::record(const Attempt& attempt, const PlayStamp& stamp) {
    const Result<RunResult> result = gameOf(attempt.level).rules->play(attempt.level, attempt.replay);
    if (!result)
        return result.error();
    const QString revision = revisionHash(attempt.level);
    const RunKind kind = kindOfRun(attempt);
    const QStringList badges =
        kind == RunKind::Ranked ? gameOf(attempt.level).rules->badgesOf(attempt.level, attempt.replay) : QStringList();
    return m_database.write([&](Transaction& sql) {
        const QVariant storedFor = sql.value("SELECT profile FROM attempts WHERE stamp = ?", {stamp.id});
        if (!storedFor.isNull())
            return describeStored(sql, *result, storedFor.toLongLong(), revision, stamp.playedAtMs);

        const qint64 profile = m_profiles.idOf(sql, stamp);
        const qint64 runId = insertAttempt(sql, attempt, *result, profile, stamp);
        if (kind == RunKind::Ranked)
            OutboxStore::queue(sql, profile, attempt, runId);
        if (!attempt.isPlayTest)
            SavedGames::drop(sql, profile, revision, stamp.playedAtMs);
        Badges::award(sql, profile, attempt, badges, stamp.playedAtMs);
        return describeStored(sql, *result, profile, revision, stamp.playedAtMs);
    });
}

Result<RecordedAttempt> Runs::recordGuest(const Attempt& attempt, const QString& name) {
    const Result<RunResult> result = gameOf(attempt.level).rules->play(attempt.level, attempt.replay);
    if (!result)
        return result.error();
    const QString revision = revisionHash(attempt.level);
    return m_database.write([&](Transaction& sql) {
        const qint64 guest = Profiles::guestId(sql, name);
        const QString run =
            QString::number(guest) + revision + QVariant(columns::fromReplay(attempt.replay)).toString();
        PlayStamp stamp{.id = QCryptographicHash::hash(run.toUtf8(), QCryptographicHash::Sha256).toHex()};
        if (const QVariant earlier = sql.value("SELECT played_at FROM attempts WHERE stamp = ?", {stamp.id});
            earlier.isNull()) {
            // Only its time ties a win to its attempt, so no two of a guest's share one.
            const QVariant latest =
                sql.value("SELECT max(played_at) FROM attempts WHERE revision = ? AND profile = ?", {revision, guest});
            stamp.playedAtMs = std::max(stamp.playedAtMs, latest.toLongLong() + 1);
            insertAttempt(sql, attempt, *result, guest, stamp);
        } else {
            stamp.playedAtMs = earlier.toLongLong();
        }
        return describeStored(sql, *result, guest, revision, stamp.playedAtMs);
    });
}

Status Runs::removeGuestRun(qint64 id) {
    return m_database.write([&](Transaction& sql) {
        const QString own = "FROM runs WHERE id = ? AND profile IN (SELECT id FROM profiles WHERE guest)";
        sql.run("DELETE FROM attempts WHERE (profile, revision, played_at) IN (SELECT profile, revision, played_at " +
                    own + ')',
                {id});
        sql.run("DELETE " + own, {id});
        sql.run("DELETE FROM profiles WHERE guest AND id NOT IN (SELECT profile FROM attempts)");
    });
}

Result<StoredRun> Runs::load(qint64 id) const {
    return m_database.read([&](Transaction& sql) {
        const QList<RunEntry> found = selectRuns(sql, "u.id = ?", {id});
        if (found.isEmpty())
            sql.fail(tr("This run is no longer in the library."));
        return loadRun(sql, found.value(0));
    });
}

Result<std::optional<StoredRun>> Runs::myBest(const QString& revision) const {
    return m_database.read([&](Transaction& sql) {
        const QList<RunEntry> found =
            selectRuns(sql, QString("u.revision = ? AND p.id = ? ORDER BY kind <> ?, %1 LIMIT 1").arg(bestRunFirst),
                       {revision, m_profiles.currentId(sql), static_cast<int>(RunKind::Ranked)});
        return found.isEmpty() ? std::nullopt : std::optional(loadRun(sql, found.first()));
    });
}

Result<QList<RunEntry>> Runs::ofLevel(const QString& levelId) const {
    return m_database.read([&](Transaction& sql) {
        return selectRuns(sql, "(u.level_id = ? OR u.revision = ?) ORDER BY u.id DESC",
                          {levelId, selectLevel(sql, levelId).revision});
    });
}

Result<QList<RunEntry>> Runs::recent(qint64 profileId, int count) const {
    return m_database.read([&](Transaction& sql) {
        return selectRuns(sql, "u.profile = ? ORDER BY u.id DESC LIMIT ?", {profileId, count});
    });
}

Result<AttemptTally> Runs::tally(const QString& revision, PlayTests playTests) const {
    return m_database.read([&](Transaction& sql) {
        AttemptTally tally;
        for (const Row& row :
             sql.rows("SELECT outcome, x, y, count(*) FROM attempts "
                      "WHERE revision = ? AND (? OR NOT play_test) GROUP BY y, x, outcome ORDER BY y, x",
                      {revision, playTests == PlayTests::Counted})) {
            const int count = row[3].toInt();
            tally.attempts += count;
            if (row[0].toString() == columns::fromOutcome(Outcome::Won))
                tally.wins += count;
            if (row[0].toString() == columns::fromOutcome(Outcome::Died))
                tally.deaths.append({{row[1].toInt(), row[2].toInt()}, count});
        }
        return tally;
    });
}

} // namespace lc
