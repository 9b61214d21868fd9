#pragma once

#include "core/online/records.h"
#include "core/online/reply.h"

#include <QCache>

namespace lc::online {

class ApiClient;

/// Plays the runs of a leaderboard whose scores the server has only stored, and takes out those that do not hold.
/// Private to core/online.
class LeaderboardVerifier {
public:
    explicit LeaderboardVerifier(ApiClient& connection) : m_connection(connection) {}

    /// An error if a run cannot be fetched, so that nothing unchecked is ever shown. May answer at once.
    void check(const Leaderboard& board, const Reply<Leaderboard>& reply);

private:
    /// What the real rules made of each run.
    using RunResults = QHash<QString, RunResult>;

    static constexpr int runsRemembered = 5000;

    static Result<RunResult> toPlayedResult(const QJsonValue& value);
    static Leaderboard withoutFalseScores(Leaderboard board, const RunResults& results);

    ApiClient& m_connection;
    /// By server and run. A stored run never changes.
    QCache<QString, RunResult> m_known{runsRemembered};
};

} // namespace lc::online
