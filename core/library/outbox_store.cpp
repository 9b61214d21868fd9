#include "core/library/outbox_store.h"

#include "core/library/columns.h"

#include <QUuid>

namespace lc {
namespace {

constexpr int waitingState = static_cast<int>(Delivery::Waiting);

/// Follows from the run, so that one which is queued again after a restore is still the same run to the server.
QUuid idOfWin(Transaction& sql, const AccountLink& tie, qint64 runId) {
    const QString run =
        sql.value("SELECT id || ' ' || played_at || ' ' || revision FROM runs WHERE id = ?", {runId}).toString();
    return QUuid::createUuidV5(QUuid(), QStringList{tie.server, tie.userId, run}.join(' '));
}

void insertParcel(Transaction& sql, const AccountLink& tie, const OnlineBoard& board, Delivery state, qint64 runId,
                  const QString& lostReplay = {}) {
    const QUuid id = runId == 0 ? QUuid::createUuid() : idOfWin(sql, tie, runId);
    sql.run("INSERT INTO outbox (id, server, account, online_id, revision, state, run, replay) "
            "VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?)",
            {id.toString(QUuid::WithoutBraces), tie.server, tie.userId, board.id, board.revision,
             static_cast<int>(state), runId, lostReplay});
}

QList<std::pair<qint64, OnlineBoard>> earlierWins(Transaction& sql, qint64 profileId, const AccountLink& tie) {
    QList<std::pair<qint64, OnlineBoard>> wins;
    QHash<QStringList, std::optional<OnlineBoard>> boards;
    for (const Row& row :
         sql.rows("SELECT id, revision, level_id FROM runs u WHERE profile = ? AND kind = ? "
                  "  AND NOT EXISTS (SELECT 1 FROM outbox WHERE run = u.id AND server = ?) ORDER BY id",
                  {profileId, static_cast<int>(RunKind::Ranked), tie.server})) {
        const QStringList place{row[1].toString(), row[2].toString()};
        if (!boards.contains(place))
            boards.insert(place, LevelLinks::selectBoard(sql, tie.server, place[0], place[1]));
        if (const std::optional<OnlineBoard> board = boards.value(place))
            wins.append({row[0].toLongLong(), *board});
    }
    return wins;
}

} // namespace

void OutboxStore::queue(Transaction& sql, qint64 profileId, const Attempt& attempt, qint64 runId) {
    const std::optional<AccountLink> tie = AccountLinks::select(sql, profileId);
    if (!tie)
        return;
    if (const auto board = LevelLinks::selectBoard(sql, tie->server, revisionHash(attempt.level), attempt.levelId)) {
        insertParcel(sql, *tie, *board, Delivery::Waiting, runId,
                     runId == 0 ? columns::fromReplay(attempt.replay) : QString());
    }
}

Result<QList<OutboxEntry>> OutboxStore::waiting(const AccountLink& account) const {
    return m_database.read([&](Transaction& sql) {
        QList<OutboxEntry> entries;
        for (const Row& row : sql.rows("SELECT id, online_id, revision, run FROM outbox "
                                       "WHERE state = ? AND server = ? AND account = ? ORDER BY run IS NULL, position",
                                       {waitingState, account.server, account.userId})) {
            entries.append(
                {row[0].toString(), {row[1].toString(), row[2].toInt()}, !row[3].isNull(), row[3].toLongLong()});
        }
        return entries;
    });
}

Result<std::optional<std::pair<QByteArray, RunResult>>> OutboxStore::contents(const QString& parcelId) const {
    return m_database.read([&](Transaction& sql) {
        const Row row = sql.rows("SELECT coalesce(u.replay, o.replay), u.result "
                                 "FROM outbox o LEFT JOIN runs u ON u.id = o.run WHERE o.id = ? AND o.state = ?",
                                 {parcelId, waitingState})
                            .value(0);
        if (row.isEmpty())
            return std::optional<std::pair<QByteArray, RunResult>>();
        return std::optional(std::pair(row[0].toByteArray(), row[1].isNull() ? RunResult() : columns::toWin(row[1])));
    });
}

Status OutboxStore::markSent(const QString& parcelId) {
    return settle(parcelId, Delivery::Sent, {});
}

Status OutboxStore::markRefused(const QString& parcelId, const QString& reason) {
    return settle(parcelId, Delivery::Refused, reason);
}

Status OutboxStore::settle(const QString& parcelId, Delivery state, const QString& reason) {
    return m_database.write([&](Transaction& sql) {
        sql.run("DELETE FROM outbox WHERE id = ? AND run IS NULL", {parcelId});
        sql.run("UPDATE outbox SET state = ?, refusal = ? WHERE id = ? AND state = ?",
                {static_cast<int>(state), reason, parcelId, waitingState});
    });
}

Result<int> OutboxStore::countEarlier(qint64 profileId) const {
    return m_database.read([&](Transaction& sql) {
        const std::optional<AccountLink> tie = AccountLinks::select(sql, profileId);
        return tie ? static_cast<int>(earlierWins(sql, profileId, *tie).size()) : 0;
    });
}

Status OutboxStore::queueEarlier(qint64 profileId) {
    return answerOffer(profileId, Delivery::Waiting);
}

Status OutboxStore::keepEarlier(qint64 profileId) {
    return answerOffer(profileId, Delivery::None);
}

Status OutboxStore::answerOffer(qint64 profileId, Delivery state) {
    return m_database.write([&](Transaction& sql) {
        if (const std::optional<AccountLink> tie = AccountLinks::select(sql, profileId)) {
            for (const auto& [runId, board] : earlierWins(sql, profileId, *tie))
                insertParcel(sql, *tie, board, state, runId);
        }
    });
}

} // namespace lc
