#pragma once

#include "core/library/account_links.h"
#include "core/library/level_links.h"
#include "core/library/runs.h"

namespace lc {

/// A run on its way to a server.
struct OutboxEntry {
    /// A UUID that never changes, so that the server stores the run once however often it is sent.
    QString id;
    OnlineRevisionId board;
    /// Otherwise an attempt that was lost or given up, which goes to the author's statistics.
    bool isWin = false;
    /// The local run of a win.
    qint64 runId = 0;

    bool operator==(const OutboxEntry&) const = default;
};

/// The outbox as it is stored. `Runs::record` fills it, and core/online empties it.
class OutboxStore {
public:
    explicit OutboxStore(Database& database) : m_database(database) {}

    /// What waits for an account, whichever profile played it: wins first, each kind oldest first.
    Result<QList<OutboxEntry>> waiting(const AccountLink& account) const;
    /// The wins that the server has, and has yet to replay.
    Result<QList<OutboxEntry>> beingChecked(const AccountLink& account) const;
    /// A replay file, or nothing if the entry no longer waits.
    Result<std::optional<QByteArray>> replayOf(const QString& entryId) const;
    /// Notes the server's answer or verdict, unless one that is final has been noted. A lost attempt is forgotten.
    Status mark(const QString& entryId, UploadStatus state, const QString& reason = {});

    /// How many ranked wins on online boards a logged-in profile played while it was not logged in to that server.
    Result<int> countEarlier(qint64 profileId) const;
    /// These two answer the offer to send them, after which they are no longer counted.
    Status queueEarlier(qint64 profileId);
    Status keepEarlier(qint64 profileId);

    /// For `Runs::record`. Does nothing unless the profile is logged in and the board is online. `runId` is 0 for no
    /// win.
    static void queue(Transaction& sql, qint64 profileId, const Attempt& attempt, qint64 runId);
    /// For opening the library. Earlier versions took any unknown error, such as a read-only database, as final.
    /// This queues those wins again.
    static Status requeueWronglyRefused(Database& database);

private:
    Result<QList<OutboxEntry>> entries(const AccountLink& account, UploadStatus state) const;
    Status answerOffer(qint64 profileId, UploadStatus state);

    Database& m_database;
};

} // namespace lc
