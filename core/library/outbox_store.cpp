#include "core/library/outbox_store.h"

#include "core/library/columns.h"
#include "core/library/link_index.h"

#include <QUuid>

namespace lc {
namespace {

constexpr int waitingState = static_cast<int>(UploadStatus::Waiting);

/// Follows from the run, so that one which is queued again after a restore is still the same run to the server.
QUuid idOfWin(Transaction& sql, const AccountLink& accountLink, qint64 runId) {
    const QString run =
        sql.value("SELECT id || ' ' || played_at || ' ' || revision FROM runs WHERE id = ?", {runId}).toString();
    return QUuid::createUuidV5(QUuid(), QStringList{accountLink.server, accountLink.userId, run}.join(' '));
}

void insertOutboxEntry(Transaction& sql, const AccountLink& accountLink, const OnlineRevisionId& board,
                       UploadStatus state, qint64 runId, const QString& lostReplay = {}) {
    const QUuid id = runId == 0 ? QUuid::createUuid() : idOfWin(sql, accountLink, runId);
    sql.run("INSERT INTO outbox (id, server, account, online_id, revision, state, run, replay) "
            "VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?)",
            {id.toString(QUuid::WithoutBraces), accountLink.server, accountLink.userId, board.id, board.revision,
             static_cast<int>(state), runId, lostReplay});
}

QList<std::pair<qint64, OnlineRevisionId>> earlierWins(Transaction& sql, qint64 profileId,
                                                       const AccountLink& accountLink) {
    QList<std::pair<qint64, OnlineRevisionId>> wins;
    const LinkIndex index = LevelLinks::selectBoards(sql);
    for (const Row& row :
         sql.rows("SELECT id, revision, level_id FROM runs u WHERE profile = ? AND kind = ? "
                  "  AND NOT EXISTS (SELECT 1 FROM outbox WHERE run = u.id AND server = ?) ORDER BY id",
                  {profileId, static_cast<int>(RunKind::Ranked), accountLink.server})) {
        if (const std::optional<OnlineRevisionId> board =
                index.board(accountLink.server, row[1].toString(), row[2].toString()))
            wins.append({row[0].toLongLong(), *board});
    }
    return wins;
}

} // namespace

void OutboxStore::queue(Transaction& sql, qint64 profileId, const Attempt& attempt, qint64 runId) {
    const std::optional<AccountLink> accountLink = AccountLinks::select(sql, profileId);
    if (!accountLink)
        return;
    const QString hash = revisionHash(attempt.level);
    if (const auto board = LevelLinks::selectBoards(sql, hash).board(accountLink->server, hash, attempt.levelId)) {
        insertOutboxEntry(sql, *accountLink, *board, UploadStatus::Waiting, runId,
                          runId == 0 ? columns::fromReplay(attempt.replay) : QString());
    }
}

Status OutboxStore::requeueWronglyRefused(Database& database) {
    // The reasons as they were stored, in each language. Our own functions' refusals never had these words before them.
    const QString wronglyRefused = " WHERE state = ? AND (refusal LIKE 'The server refused: %' "
                                   "  OR refusal LIKE 'Der Server hat abgelehnt: %' OR refusal LIKE ?)";
    const QVariantList values{static_cast<int>(UploadStatus::Refused), QString("El servidor lo rechazó: %")};
    // Writing would wait for the lock of any other program, so it is done only when there is something to write.
    const Result<int> count = database.read(
        [&](Transaction& sql) { return sql.value("SELECT count(*) FROM outbox" + wronglyRefused, values).toInt(); });
    if (count.valueOr(0) == 0)
        return count.status();
    return database.write([&](Transaction& sql) {
        sql.run("UPDATE outbox SET state = ?, refusal = ''" + wronglyRefused, QVariantList{waitingState} + values);
    });
}

Result<QList<OutboxEntry>> OutboxStore::waiting(const AccountLink& account) const {
    return entries(account, UploadStatus::Waiting);
}

Result<QList<OutboxEntry>> OutboxStore::beingChecked(const AccountLink& account) const {
    return entries(account, UploadStatus::BeingChecked);
}

Result<QList<OutboxEntry>> OutboxStore::entries(const AccountLink& account, UploadStatus state) const {
    return m_database.read([&](Transaction& sql) {
        QList<OutboxEntry> found;
        for (const Row& row : sql.rows("SELECT id, online_id, revision, run FROM outbox "
                                       "WHERE state = ? AND server = ? AND account = ? ORDER BY run IS NULL, position",
                                       {static_cast<int>(state), account.server, account.userId})) {
            found.append(
                {row[0].toString(), {row[1].toString(), row[2].toInt()}, !row[3].isNull(), row[3].toLongLong()});
        }
        return found;
    });
}

Result<std::optional<QByteArray>> OutboxStore::replayOf(const QString& entryId) const {
    return m_database.read([&](Transaction& sql) {
        const Row row = sql.rows("SELECT coalesce(u.replay, o.replay) "
                                 "FROM outbox o LEFT JOIN runs u ON u.id = o.run WHERE o.id = ? AND o.state = ?",
                                 {entryId, waitingState})
                            .value(0);
        return row.isEmpty() ? std::nullopt : std::optional(row[0].toByteArray());
    });
}

Status OutboxStore::mark(const QString& entryId, UploadStatus state, const QString& reason) {
    return m_database.write([&](Transaction& sql) {
        sql.run("DELETE FROM outbox WHERE id = ? AND run IS NULL", {entryId});
        sql.run("UPDATE outbox SET state = ?, refusal = ? WHERE id = ? AND state IN (?, ?)",
                {static_cast<int>(state), reason, entryId, waitingState, static_cast<int>(UploadStatus::BeingChecked)});
    });
}

Result<int> OutboxStore::countEarlier(qint64 profileId) const {
    return m_database.read([&](Transaction& sql) {
        const std::optional<AccountLink> accountLink = AccountLinks::select(sql, profileId);
        return accountLink ? static_cast<int>(earlierWins(sql, profileId, *accountLink).size()) : 0;
    });
}

Status OutboxStore::queueEarlier(qint64 profileId) {
    return answerOffer(profileId, UploadStatus::Waiting);
}

Status OutboxStore::keepEarlier(qint64 profileId) {
    return answerOffer(profileId, UploadStatus::None);
}

Status OutboxStore::answerOffer(qint64 profileId, UploadStatus state) {
    return m_database.write([&](Transaction& sql) {
        if (const std::optional<AccountLink> accountLink = AccountLinks::select(sql, profileId)) {
            for (const auto& [runId, board] : earlierWins(sql, profileId, *accountLink))
                insertOutboxEntry(sql, *accountLink, board, state, runId);
        }
    });
}

} // namespace lc
