#pragma once

#include "core/club/worker_thread.h"
#include "core/engine/random.h"
#include "core/level/replay.h"

#include <QHash>
#include <QMap>
#include <QUrl>

#include <atomic>
#include <mutex>

namespace lc::bench {

/// Guests who ask a club what its page would, over real sockets and on a thread of their own.
class ClubGuests {
public:
    struct Course {
        QString levelId;
        Replay win;
    };

    /// Each loads the page, joins and fetches the pack. Once all have, each asks for the state every 2 s and sends a
    /// run every 5 s.
    ClubGuests(QUrl url, QList<Course> courses, int count);
    ~ClubGuests();
    Q_DISABLE_COPY_MOVE(ClubGuests)

    /// Later runs name this round.
    void setRound(qint64 round) { m_round = round; }
    int joined() const { return m_joined; }
    /// Requests that got no answer, or a refusal.
    int failures() const { return m_failures; }
    /// By `race::steadyMs`, when that guest sent each of their runs.
    QList<qint64> sendingTimes(qint64 guestId) const;

private:
    void arrive(int number, int count);
    void play(int number, qint64 guestId);
    QJsonObject nextRun(const Course& course);
    void ask(int number, const QByteArray& route, const QJsonObject& body,
             const std::function<void(const QByteArray&)>& onAnswer = {});

    QUrl m_url;
    QList<Course> m_courses;
    Random m_random{1};
    /// By the guest's number.
    QMap<int, qint64> m_guestIds;
    int m_runs = 0;
    std::atomic<qint64> m_round = 0;
    std::atomic_int m_joined = 0;
    std::atomic_int m_failures = 0;
    mutable std::mutex m_mutex;
    QHash<qint64, QList<qint64>> m_sendingTimes;
    /// The parent of the sockets and timers.
    std::unique_ptr<QObject> m_owner;
    club::WorkerThread m_thread{"guests"};
};

} // namespace lc::bench
