#pragma once

#include "core/club/http/message.h"
#include "core/club/limits.h"
#include "core/club/rate_limiter.h"
#include "core/club/snapshot.h"

#include <QThreadPool>

#include <atomic>
#include <variant>

namespace lc::club {

/// Plays guests' replays by the real rules, on threads of its own. A replay cannot be stopped halfway, so those that
/// may take long have a thread to themselves, and each guest pays afterwards for the time that theirs took.
class Replayer {
public:
    explicit Replayer(const Limits& limits);

    /// Waits for the result, or gives a refusal. For any thread.
    std::variant<RunResult, Response> play(qint64 guestId, const LevelStatus& level, const Replay& replay,
                                           bool isGuestsLevel);
    /// Replays that have not begun are refused from now on.
    void close() { m_isClosed = true; }

private:
    Limits m_limits;
    RateLimiter m_time;
    std::atomic_int m_longReplays = 0;
    std::atomic_bool m_isClosed = false;
    QThreadPool m_usualThreads;
    QThreadPool m_longThread;
};

} // namespace lc::club
