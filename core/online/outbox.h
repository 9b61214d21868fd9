#pragma once

#include "core/files/file_lock.h"
#include "core/library/library.h"
#include "core/online/records.h"
#include "core/online/reply.h"

#include <QSet>
#include <QTimer>

#include <memory>

namespace lc::online {

class ApiClient;
class Checks;
struct Response;

struct OutboxStatus {
    /// The current account's wins that have not been sent.
    int waiting = 0;
    bool isSending = false;
    /// Why the last try failed. Empty once one succeeds, or when nothing waits.
    QString error;
    /// The wins that the server has, and has yet to replay.
    int beingChecked = 0;
    /// Why wins are not being checked, such as a step that the server's operator has left out.
    QString checkError;

    bool operator==(const OutboxStatus&) const = default;
};

/// Sends what `Runs::record` has queued for the current account, by itself, waiting longer after each failure.
/// A win that the server holds as pending stays in it until the verdict.
class Outbox : public QObject {
    Q_OBJECT

public:
    Outbox(ApiClient& connection, Checks& checks);

    OutboxStatus status() const { return m_status; }
    /// How the account's latest win on a board stands, if it is not simply ranked: being checked, or refused since the
    /// program started. Without a board, whether any is being checked.
    QString noteOn(const std::optional<OnlineRevisionId>& board) const;
    /// Tries now instead of waiting.
    void sendNow();

    /// For the offer after logging in: the current profile's ranked wins on online boards from while it was signed out.
    void countEarlierRuns(QObject* context, Reply<int> reply);
    /// Either answer settles those runs, so that they are not offered again.
    void sendEarlierRuns(QObject* context, Done done);
    void keepEarlierRuns(QObject* context, Done done);

signals:
    void statusChanged();
    /// These two are for wins, once the server has played them. `RunEntry::delivery` says the same.
    void delivered(qint64 runId);
    void refused(qint64 runId, const QString& reason);

private:
    void followAccount();
    /// Reads what waits, and then sends the next.
    void refresh();
    void sendNext();
    void send(const OutboxEntry& entry, const QByteArray& replay);
    void takeResponse(const OutboxEntry& entry, const Response& response);
    void takeVerdict(const QString& id, const Check& check);
    /// Stores how an entry stands, and announces it if that is final.
    void mark(const OutboxEntry& entry, UploadStatus state, const QString& reason, const Done& done);
    /// Lets the held entries go once the server has been upgraded.
    void probeServer();
    /// Frees the lock, and goes on to the next.
    void finishSending();
    void backOff(const OutboxEntry& entry, const QString& error, std::chrono::seconds atLeast = {});
    void updateStatus();

    ApiClient& m_connection;
    Checks& m_checks;
    std::optional<AccountLink> m_account;
    QList<OutboxEntry> m_entries;
    QList<OutboxEntry> m_beingChecked;
    /// The entries that the server cannot take until it is upgraded. They hold up no others.
    QSet<QString> m_held;
    QTimer m_probe;
    /// The reason for each board whose latest win was refused, by its id and revision.
    QHash<std::pair<QString, int>, QString> m_refusals;
    LatestRead m_reading;
    OutboxStatus m_status;
    /// Held while an entry is on its way, so that other copies of the program leave the outbox alone.
    std::unique_ptr<FileLock> m_lock;
    QTimer m_lockRetry;
    QTimer m_backoff;
    /// The wait is for the limit on lost attempts, which is not that on wins.
    bool m_winsMayPass = false;
    int m_failuresInARow = 0;
    /// By entry. The one that has failed least goes next, so that none can block the others.
    QHash<QString, int> m_failures;
    QString m_error;
};

} // namespace lc::online
