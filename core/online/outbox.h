#pragma once

#include "core/library/outbox_store.h"

#include <QLockFile>
#include <QTimer>

#include <memory>

namespace lc::online {

class Connection;
struct Answer;

struct OutboxStatus {
    /// The current account's wins that have not been sent.
    int waiting = 0;
    /// Lost attempts, which only feed statistics.
    int waitingAttempts = 0;
    bool isSending = false;
    /// Why the last try failed. Empty once one succeeds, or when nothing waits.
    QString trouble;

    bool operator==(const OutboxStatus&) const = default;
};

/// What the server made of a win.
struct Receipt {
    /// The local run.
    qint64 runId = 0;
    OnlineBoard board;
    int score = 0;
    int bestScore = 0;
};

/// Sends what `Runs::record` has queued for the current account, by itself, waiting longer after each failure.
class Outbox : public QObject {
    Q_OBJECT

public:
    explicit Outbox(Connection& connection);

    OutboxStatus status() const { return m_status; }
    /// Tries now instead of waiting.
    void sendNow();

    /// For the offer after logging in: the current profile's ranked wins on online boards from while it was signed out.
    int earlierRuns() const;
    /// Either answer settles those runs, so that they are not offered again.
    Status sendEarlierRuns();
    Status keepEarlierRuns();

signals:
    void statusChanged();
    /// These two are for wins, in the copy of the program that sent them. `RunEntry::delivery` has the same news.
    void delivered(const lc::online::Receipt& receipt);
    void refused(qint64 runId, const QString& reason);

private:
    void follow();
    void look();
    QList<OutboxEntry> waiting() const;
    void send(const OutboxEntry& entry);
    void settle(const OutboxEntry& entry, const Answer& answer);
    void putOff(const OutboxEntry& entry, const QString& trouble, std::chrono::seconds atLeast = {});
    void report(const QList<OutboxEntry>& entries);

    Connection& m_connection;
    std::optional<AccountLink> m_account;
    OutboxStatus m_status;
    /// Held while a parcel is on its way, so that other copies of the program leave the outbox alone.
    std::unique_ptr<QLockFile> m_turn;
    QTimer m_soon;
    QTimer m_backoff;
    /// The wait is for the limit on lost attempts, which is not that on wins.
    bool m_winsMayPass = false;
    int m_failuresInARow = 0;
    /// By parcel. The one that has failed least goes next, so that none can block the others.
    QHash<QString, int> m_failures;
    QString m_trouble;
};

} // namespace lc::online
