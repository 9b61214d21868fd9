#pragma once

#include "core/files/file_lock.h"
#include "core/library/library.h"
#include "core/online/reply.h"

#include <QTimer>

#include <memory>

namespace lc::online {

class ApiClient;
struct Response;

struct OutboxStatus {
    /// The current account's wins that have not been sent.
    int waiting = 0;
    bool isSending = false;
    /// Why the last try failed. Empty once one succeeds, or when nothing waits.
    QString error;

    bool operator==(const OutboxStatus&) const = default;
};

/// Sends what `Runs::record` has queued for the current account, by itself, waiting longer after each failure.
class Outbox : public QObject {
    Q_OBJECT

public:
    explicit Outbox(ApiClient& connection);

    OutboxStatus status() const { return m_status; }
    /// Tries now instead of waiting.
    void sendNow();

    /// For the offer after logging in: the current profile's ranked wins on online boards from while it was signed out.
    void countEarlierRuns(QObject* context, Reply<int> reply);
    /// Either answer settles those runs, so that they are not offered again.
    void sendEarlierRuns(QObject* context, Done done);
    void keepEarlierRuns(QObject* context, Done done);

signals:
    void statusChanged();
    /// These two are for wins, in the copy of the program that sent them. `RunEntry::delivery` says the same.
    void delivered(qint64 runId);
    void refused(qint64 runId, const QString& reason);

private:
    void followAccount();
    /// Reads what waits, and then sends the next.
    void refresh();
    void sendNext();
    void send(const OutboxEntry& entry, const OutboxReplay& replay);
    void storeResponse(const OutboxEntry& entry, const Response& response);
    /// Frees the lock, and goes on to the next.
    void finishSending();
    void backOff(const OutboxEntry& entry, const QString& error, std::chrono::seconds atLeast = {});
    void updateStatus();

    ApiClient& m_connection;
    std::optional<AccountLink> m_account;
    QList<OutboxEntry> m_entries;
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
