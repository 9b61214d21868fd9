#include "core/online/leaderboard_verifier.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"

#include <QSet>

namespace lc::online {

Result<RunResult> LeaderboardVerifier::toPlayedResult(const QJsonValue& value) {
    return wire::toOnlineRun(value).valueOr({}).result;
}

Leaderboard LeaderboardVerifier::withoutFalseScores(Leaderboard board, const RunResults& results) {
    const auto holds = [&results](const LeaderboardEntry& entry) {
        const RunResult result = results.value(entry.runId);
        return result.won() && result.score == entry.score && result.tick == entry.ticks;
    };
    if (board.me && !holds(*board.me))
        board.me.reset();
    for (LeaderboardEntry entry : std::exchange(board.rows, {})) {
        if (!holds(entry)) {
            ++board.disproved;
            continue;
        }
        entry.disprovedAbove = board.disproved;
        board.rows.append(entry);
    }
    return board;
}

void LeaderboardVerifier::check(const Leaderboard& board, const Reply<Leaderboard>& reply) {
    struct Progress {
        RunResults results;
        /// Emptied by a failure, which is answered once.
        QSet<QString> awaited;
    };
    const auto progress = std::make_shared<Progress>();
    const QString server = m_connection.serverUrl();
    for (const LeaderboardEntry& entry : board.me ? board.rows + QList{*board.me} : board.rows) {
        if (const RunResult* known = m_known.object(server + entry.runId))
            progress->results.insert(entry.runId, *known);
        else if (!entry.runId.isEmpty())
            progress->awaited.insert(entry.runId);
    }
    if (progress->awaited.isEmpty())
        return reply(withoutFalseScores(board, progress->results));

    for (const QSet<QString> wanted = progress->awaited; const QString& runId : wanted) {
        m_connection.fetch<RunResult>({"get_replay", {{"p_run_id", runId}}}, toPlayedResult,
                                      [this, progress, board, reply, server, runId](const Result<RunResult>& played) {
                                          if (played)
                                              m_known.insert(server + runId, new RunResult(*played));
                                          if (!progress->awaited.remove(runId))
                                              return;
                                          if (!played) {
                                              progress->awaited.clear();
                                              return reply(played.error());
                                          }
                                          progress->results.insert(runId, *played);
                                          if (progress->awaited.isEmpty())
                                              reply(withoutFalseScores(board, progress->results));
                                      });
    }
}

} // namespace lc::online
