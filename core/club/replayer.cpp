#include "core/club/replayer.h"

#include "core/formats/json/level_json.h"
#include "core/games/games.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include <future>

namespace lc::club {
namespace {

Result<RunResult> playByRules(const LevelStatus& level, const Replay& replay) {
    if (replay.mode != level.mode)
        return Error{QString("The replay is of the game “%1”, but the level is of “%2”.").arg(replay.mode, level.mode)};
    if (const formats::BoardRules* rules = formats::boardRulesOf(level.maze))
        return rules->play(level.maze, replay);
    return gameOf(level.level).rules->play(level.level, replay);
}

} // namespace

Replayer::Replayer(const Limits& limits) : m_limits(limits), m_time(limits.replayMsPerSecond, limits.replayBurstMs) {
    m_usualThreads.setMaxThreadCount(4);
    m_longThread.setMaxThreadCount(1);
}

std::variant<RunResult, Response> Replayer::play(qint64 guestId, const LevelStatus& level, const Replay& replay,
                                                 bool isGuestsLevel) {
    using Played = std::variant<RunResult, Response>;
    const bool isLong =
        isGuestsLevel || replay.lastTick() > m_limits.longRunSeconds * findGame(level.mode)->traits.ticksPerSecond;
    const int waitingLong = isLong ? ++m_longReplays : 0;
    const auto leave = qScopeGuard([&] { m_longReplays -= isLong ? 1 : 0; });
    if (waitingLong > m_limits.waitingLongReplays)
        return refusal(503, "busy", "Too many long runs are waiting to be replayed.");

    const QByteArray key = QByteArray::number(guestId);
    const auto task = std::make_shared<std::packaged_task<Played()>>([&]() -> Played {
        if (m_isClosed)
            return refusal(503, "busy", "The club is closing.");
        // Only now, since this guest's earlier replays may have used up their time meanwhile.
        if (const int seconds = m_time.take(key, 0); seconds > 0)
            return tooFrequent(seconds, "This guest's runs have taken too long to replay.");
        QElapsedTimer clock;
        clock.start();
        const Result<RunResult> result = playByRules(level, replay);
        m_time.charge(key, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        if (!result)
            return refusal(422, "bad-replay", result.message());
        return *result;
    });
    std::future<Played> played = task->get_future();
    (isLong ? m_longThread : m_usualThreads).start([task] { (*task)(); });
    return played.get();
}

} // namespace lc::club
