#pragma once

#include "core/race/protocol.h"

#include <QHash>

#include <mutex>

namespace lc::club {

/// A token bucket for each key, in memory only. For any thread.
class RateLimiter {
public:
    RateLimiter(double perSecond, double burst, race::Clock clock = race::steadyMs)
        : m_perMs(perSecond / 1000), m_burst(burst), m_clock(std::move(clock)) {}

    /// Takes `cost` if at least one token is left, and gives 0; otherwise gives the seconds until one is.
    int take(const QByteArray& key, double cost = 1);
    /// For work whose cost is known only afterwards. It may leave a debt.
    void charge(const QByteArray& key, double cost);

private:
    struct Bucket {
        double spent = 0;
        qint64 atMs = 0;
    };
    Bucket& refilled(const QByteArray& key);

    double m_perMs;
    double m_burst;
    race::Clock m_clock;
    std::mutex m_mutex;
    QHash<QByteArray, Bucket> m_buckets;
    qint64 m_sweptAtMs = 0;
};

} // namespace lc::club
