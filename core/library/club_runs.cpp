#include "core/library/clubs.h"
#include "core/library/columns.h"

namespace lc {
namespace {

/// `rest` is SQL over `club_runs r` and `club_guests g`. `take` also gets the value of `extraColumn`.
void eachClubRun(Transaction& sql, const QString& extraColumn, const QString& rest, const QVariantList& values,
                 const std::function<void(const ClubRun&, const QVariant& extra)>& take) {
    sql.eachRow(QString("SELECT r.id, guest, nickname, hero, level, round, played_at, outcome, score, elapsed_ticks, "
                        "  x, y, ranked, %1 FROM club_runs r JOIN club_guests g ON g.id = guest WHERE %2")
                    .arg(extraColumn, rest),
                values, [&](const Row& row) {
                    take({.id = row[0].toLongLong(),
                          .guestId = row[1].toLongLong(),
                          .nickname = row[2].toString(),
                          .hero = row[3].toString(),
                          .levelId = row[4].toString(),
                          .roundId = row[5].toLongLong(),
                          .playedAt = QDateTime::fromMSecsSinceEpoch(row[6].toLongLong(), Qt::UTC),
                          .outcome = columns::toOutcome(row[7]),
                          .isRanked = row[12].toBool(),
                          .score = row[8].toInt(),
                          .elapsedTicks = row[9].toInt(),
                          .cell = {row[10].toInt(), row[11].toInt()}},
                         row.last());
                });
}

QList<ClubRun> selectClubRuns(Transaction& sql, const QString& rest, const QVariantList& values) {
    QList<ClubRun> runs;
    eachClubRun(sql, "NULL", rest, values, [&](const ClubRun& run, const QVariant&) { runs.append(run); });
    return runs;
}

std::optional<ClubRun> selectRequestedRun(Transaction& sql, qint64 guest, const QString& requestId) {
    const QList<ClubRun> found = selectClubRuns(sql, "guest = ? AND request = ?", {guest, requestId});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

} // namespace

Result<QList<AddedClubRun>> Clubs::addRuns(qint64 club, const QList<NewClubRun>& runs) {
    return m_database.write([&](Transaction& sql) {
        QList<AddedClubRun> added;
        for (const NewClubRun& each : runs) {
            if (const std::optional<ClubRun> earlier = selectRequestedRun(sql, each.run.guestId, each.requestId)) {
                added.append(AddedClubRun{.run = *earlier, .isRepeat = true});
                continue;
            }
            ClubRun run = each.run;
            run.id = sql.insert("INSERT INTO club_runs (guest, request, level, round, played_at, outcome, score, "
                                "  elapsed_ticks, x, y, ranked, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                {run.guestId, each.requestId, run.levelId, run.roundId,
                                 run.playedAt.toMSecsSinceEpoch(), columns::fromOutcome(run.outcome), run.score,
                                 run.elapsedTicks, run.cell.x(), run.cell.y(), run.isRanked, each.replayJson});
            added.append(AddedClubRun{.run = run});
        }
        sql.run("UPDATE clubs SET used_at = ? WHERE id = ?", {QDateTime::currentMSecsSinceEpoch(), club});
        return added;
    });
}

Result<MergedClubGuest> Clubs::mergeGuests(const ClubGuest& kept, qint64 other) {
    return m_database.write([&](Transaction& sql) {
        // A browser that joins anew sends again what it never had an answer to.
        sql.run("DELETE FROM club_runs WHERE guest = ? AND EXISTS (SELECT 1 FROM club_runs k WHERE k.guest = ? "
                "  AND k.request = club_runs.request AND k.level = club_runs.level AND k.replay = club_runs.replay)",
                {other, kept.id});
        // Any other request id that both have used stays with the browser that may yet repeat it. No guest can send an
        // id with a plus sign.
        const bool keepsToken =
            sql.value("SELECT token_hash FROM club_guests WHERE id = ?", {kept.id}).toByteArray() == kept.tokenHash;
        for (const QString table : {"club_runs", "club_hand_ins"}) {
            sql.run(QString("UPDATE %1 SET request = request || '+' || id "
                            "WHERE guest = ? AND request IN (SELECT request FROM %1 WHERE guest = ?)")
                        .arg(table),
                    {keepsToken ? other : kept.id, keepsToken ? kept.id : other});
            sql.run(QString("UPDATE %1 SET guest = ? WHERE guest = ?").arg(table), {kept.id, other});
        }
        sql.run("DELETE FROM club_guests WHERE id = ?", {other});
        sql.run("UPDATE club_guests SET token_hash = ?, hero = ? WHERE id = ?", {kept.tokenHash, kept.hero, kept.id});

        MergedClubGuest merged;
        eachClubRun(
            sql, "length(replay)", "guest = ? ORDER BY r.id", {kept.id},
            [&](const ClubRun& run, const QVariant& bytes) { merged.runs.emplaceBack(run, bytes.toLongLong()); });
        for (const Row& row : sql.rows("SELECT id, request FROM club_hand_ins WHERE guest = ?", {kept.id}))
            merged.handIns.insert(row[0].toLongLong(), row[1].toString());
        return merged;
    });
}

Result<std::optional<ClubRun>> Clubs::findRun(qint64 guest, const QString& requestId) const {
    return m_database.read([&](Transaction& sql) { return selectRequestedRun(sql, guest, requestId); });
}

Status Clubs::eachRun(qint64 club, const std::function<void(const ClubRun&, qint64 replayBytes)>& take) const {
    return m_database.read([&](Transaction& sql) {
        eachClubRun(sql, "length(replay)", "club = ? ORDER BY r.id", {club},
                    [&](const ClubRun& run, const QVariant& bytes) { take(run, bytes.toLongLong()); });
    });
}

Result<QList<ClubRun>> Clubs::latestRuns(qint64 club, const QString& level, qint64 guest, int count) const {
    return m_database.read([&](Transaction& sql) {
        return selectClubRuns(sql, "club = ? AND ? IN ('', level) AND ? IN (0, guest) ORDER BY r.id DESC LIMIT ?",
                              {club, level, guest, count});
    });
}

Result<QList<ClubRun>> Clubs::withReplays(qint64 club, const QList<qint64>& runs) const {
    return m_database.read([&](Transaction& sql) {
        QList<ClubRun> found;
        for (const qint64 id : runs) {
            for (ClubRun run : selectClubRuns(sql, "club = ? AND r.id = ?", {club, id})) {
                run.replay = columns::toReplay(sql, sql.value("SELECT replay FROM club_runs WHERE id = ?", {id}));
                found.append(run);
            }
        }
        return found;
    });
}

Result<AttemptTally> Clubs::tally(qint64 club, const QString& level) const {
    return m_database.read([&](Transaction& sql) {
        AttemptTally tally;
        for (const Row& row :
             sql.rows("SELECT outcome, x, y, count(*) FROM club_runs JOIN club_guests g ON g.id = guest "
                      "WHERE club = ? AND level = ? AND NOT removed GROUP BY y, x, outcome ORDER BY y, x",
                      {club, level})) {
            const Outcome outcome = columns::toOutcome(row[0]);
            const int count = row[3].toInt();
            tally.attempts += count;
            tally.wins += outcome == Outcome::Won ? count : 0;
            if (outcome == Outcome::Died)
                tally.deaths.append(DeathCount{{row[1].toInt(), row[2].toInt()}, count});
        }
        return tally;
    });
}

} // namespace lc
