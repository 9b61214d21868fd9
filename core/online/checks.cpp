#include "core/online/checks.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"

namespace lc::online {
namespace {

RpcCall verdictsCall(const QStringList& ids) {
    return {"my_checks", {{"p_ids", QJsonArray::fromStringList(ids)}}, RpcCall::Member};
}

} // namespace

Checks::Checks(ApiClient& connection) : m_connection(connection) {
    m_wait.setSingleShot(true);
    connect(&m_wait, &QTimer::timeout, this, &Checks::checkNow);
    connect(&connection, &ApiClient::changed, this, &Checks::followAccount);
}

void Checks::followAccount() {
    const std::optional<AccountLink> before = std::exchange(m_account, m_connection.account());
    if (!before || !m_account || !before->isSameAccount(*m_account)) {
        m_followed.clear();
        m_needsAnotherRound = false;
        finishRound({});
    } else if (!m_followed.isEmpty()) {
        checkNow();
    }
}

void Checks::follow(const QString& id) {
    if (!m_account || isFollowing(id))
        return;
    m_followed.append(id);
    m_roundsWithoutVerdict = 0;
    checkNow();
}

void Checks::checkNow() {
    const AuthSession* session = m_connection.session();
    m_needsAnotherRound = m_round != nullptr;
    if (m_round || !session || session->state() != AuthSession::State::Live)
        return;
    m_wait.stop();
    m_round = std::make_unique<QObject>();
    m_connection.call({.function = "verify-runs", .caller = RpcCall::Member, .isEdgeFunction = true},
                      guarded<Response>(this, m_round.get(), std::bind_front(&Checks::askForVerdicts, this)));
}

void Checks::askForVerdicts(const Response& ofChecker) {
    if (m_followed.isEmpty())
        return finishRound({});
    // Also when the call has failed: someone else's, or the operator's schedule, may have done the work.
    const QStringList ids = m_followed.mid(0, maxPageSize);
    const OnResponse take = [this, ids, ofChecker](const Response& response) {
        takeVerdicts(ids, response, ofChecker);
    };
    m_connection.call(verdictsCall(ids), guarded(this, m_round.get(), take));
}

void Checks::takeVerdicts(const QStringList& ids, const Response& response, const Response& ofChecker) {
    const Result<QHash<QString, Check>> checks = response ? wire::toChecks(response.value) : response.error();
    if (!checks)
        return finishRound(response.isMissingFunction() ? wire::lacksMigration().message : checks.message());

    QString error;
    if (ofChecker.code == "NOT_FOUND")
        error = tr("This server cannot check anything until its operator deploys the function verify-runs.");
    else if (!ofChecker)
        error = tr("The server’s checker does not answer. If that lasts, its operator must deploy verify-runs again.");
    QHash<QString, Check> verdicts;
    for (const QString& id : ids) {
        const Check check = checks->value(id, {.state = Check::Refused, .reason = tr("The server no longer has it.")});
        m_followed.removeOne(id);
        if (check.state != Check::Pending) {
            verdicts.insert(id, check);
            m_roundsWithoutVerdict = 0;
            continue;
        }
        // To the back, so that those which wait for long hold up no others.
        m_followed.append(id);
        if (check.needsNewerFunction && error.isEmpty())
            error = tr("This needs newer rules than the server has. Its operator must deploy verify-runs again.");
    }
    finishRound(error);
    for (auto verdict = verdicts.cbegin(); verdict != verdicts.cend(); ++verdict)
        emit settled(verdict.key(), verdict.value());
}

void Checks::finishRound(const QString& error) {
    m_round.reset();
    m_wait.stop();
    if (m_needsAnotherRound) {
        m_wait.start(0);
    } else if (!m_followed.isEmpty()) {
        // Usually another player's call has it in hand, and is done in a moment.
        const Options& options = m_connection.options();
        const auto doubled = options.firstBackoff * (1 << std::min(m_roundsWithoutVerdict++, 20)) / 4;
        m_wait.start(std::min(doubled, options.longestBackoff));
    }
    const QString shown = m_followed.isEmpty() ? QString() : error;
    if (std::exchange(m_error, shown) != shown)
        emit errorChanged();
}

void Checks::probeServer(const OnResponse& onResponse) {
    m_connection.call(verdictsCall({}), [onResponse](const Response& response) {
        const Response outdated{ResponseKind::TryLater, {}, lacksMigration, wire::lacksMigration().message};
        onResponse(response.isMissingFunction() ? outdated : response);
    });
}

void Checks::reviewRefusal(const Response& response, const OnResponse& onResponse) {
    static const QStringList doubtful{"bad_replay", "bad_level", "unsupported", "level_not_found"};
    if (response.kind != ResponseKind::Refused || !doubtful.contains(response.code))
        return onResponse(response);
    probeServer([response, onResponse](const Response& probe) { onResponse(probe ? response : probe); });
}

} // namespace lc::online
