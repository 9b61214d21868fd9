#include "core/online/board_audit.h"

#include "core/online/api_json.h"
#include "core/online/connection.h"

#include <QSet>

namespace lc::online {

Result<BoardAudit::Finding> BoardAudit::toFinding(const QJsonValue& value) {
    const OnlineRun run = wire::toOnlineRun(value).valueOr({});
    return Finding{run.level.mode, run.result};
}

Leaderboard BoardAudit::sifted(Leaderboard board, const Findings& findings) {
    const auto holds = [&findings](const BoardEntry& entry) {
        const RunResult result = findings.value(entry.runId).result;
        return result.won() && result.score == entry.score && result.tick == entry.ticks;
    };
    if (board.me && !holds(*board.me))
        board.me.reset();
    for (BoardEntry entry : std::exchange(board.rows, {})) {
        if (!holds(entry)) {
            ++board.disproved;
            continue;
        }
        entry.disprovedAbove = board.disproved;
        board.mode = findings.value(entry.runId).mode;
        board.rows.append(entry);
    }
    return board;
}

void BoardAudit::check(const Leaderboard& board, const Reply<Leaderboard>& reply) {
    struct Progress {
        Findings findings;
        /// Emptied by a failure, which is answered once.
        QSet<QString> awaited;
    };
    const auto progress = std::make_shared<Progress>();
    const QString server = m_connection.serverUrl();
    for (const BoardEntry& entry : board.me ? board.rows + QList{*board.me} : board.rows) {
        if (const Finding* known = m_known.object(server + entry.runId))
            progress->findings.insert(entry.runId, *known);
        else if (!entry.runId.isEmpty())
            progress->awaited.insert(entry.runId);
    }
    if (progress->awaited.isEmpty())
        return reply(sifted(board, progress->findings));

    for (const QSet<QString> wanted = progress->awaited; const QString& runId : wanted) {
        m_connection.fetch<Finding>({"get_replay", {{"p_run_id", runId}}}, toFinding,
                                    [this, progress, board, reply, server, runId](const Result<Finding>& finding) {
                                        if (finding)
                                            m_known.insert(server + runId, new Finding(*finding));
                                        if (!progress->awaited.remove(runId))
                                            return;
                                        if (!finding) {
                                            progress->awaited.clear();
                                            return reply(finding.error());
                                        }
                                        progress->findings.insert(runId, *finding);
                                        if (progress->awaited.isEmpty())
                                            reply(sifted(board, progress->findings));
                                    });
    }
}

} // namespace lc::online
