#include "core/club/rate_limiter.h"

#include <cmath>

namespace lc::club {

int RateLimiter::take(const QByteArray& key, double cost) {
    const std::scoped_lock lock(m_mutex);
    Bucket& bucket = refilled(key);
    if (const double lacking = bucket.spent + 1 - m_burst; lacking > 0)
        return static_cast<int>(std::ceil(lacking / m_perMs / 1000));
    bucket.spent += cost;
    return 0;
}

void RateLimiter::charge(const QByteArray& key, double cost) {
    const std::scoped_lock lock(m_mutex);
    refilled(key).spent += cost;
}

RateLimiter::Bucket& RateLimiter::refilled(const QByteArray& key) {
    constexpr int sweepMs = 10'000;
    const qint64 now = m_clock();
    const auto spentBy = [&](const Bucket& bucket) {
        return std::max(0.0, bucket.spent - static_cast<double>(now - bucket.atMs) * m_perMs);
    };
    // A full bucket is the same as none, and its key may be someone's address.
    if (now - m_sweptAtMs >= sweepMs) {
        m_sweptAtMs = now;
        m_buckets.removeIf([&](const QHash<QByteArray, Bucket>::iterator& each) { return spentBy(*each) <= 0; });
    }
    Bucket& bucket = m_buckets[key];
    bucket = {spentBy(bucket), now};
    return bucket;
}

} // namespace lc::club
