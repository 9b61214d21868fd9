#include "core/online/moderation.h"

#include "core/level/limits.h"
#include "core/online/api_client.h"
#include "core/online/api_json.h"
#include "core/online/moderation_json.h"

#include <QUuid>

namespace lc::online {

Moderation::Moderation(ApiClient& connection) : m_connection(connection) {
    connect(&connection, &ApiClient::changed, this, &Moderation::followAccount);
}

void Moderation::followAccount() {
    const AuthSession* session = m_connection.session();
    QStringList account;
    if (session != nullptr && session->state() != AuthSession::State::Ended)
        account = QStringList{m_connection.serverUrl(), m_connection.account().value_or(AccountLink()).userId};
    if (std::exchange(m_account, account) == account)
        return;
    ++m_refreshes;
    m_unansweredId.clear();
    setOpenCount(std::nullopt);
}

void Moderation::setOpenCount(std::optional<int> count) {
    const std::optional<int> before = std::exchange(m_openCount, count);
    if (before != count)
        emit openCountChanged();
    if (before.has_value() != count.has_value())
        emit roleChanged();
}

void Moderation::refresh() {
    followAccount();
    if (m_account.isEmpty())
        return;
    const OnResponse onResponse = [this, number = ++m_refreshes](const Response& response) {
        // A dropped connection says nothing about the role.
        if (number != m_refreshes || (response.kind == ResponseKind::TryLater && !response.isMissingFunction()))
            return;
        const int count = response.value["open"].toInt(-1);
        setOpenCount(response && count >= 0 ? std::optional(count) : std::nullopt);
    };
    m_connection.call({"moderation_summary", {}, RpcCall::Member}, guarded(this, this, onResponse));
}

template <typename T>
Reply<T> Moderation::refreshingOnFailure(QObject* context, Reply<T> reply) {
    return guarded<Result<T>>(this, context, [this, reply = std::move(reply)](const Result<T>& result) {
        if (!result)
            refresh();
        reply(result);
    });
}

void Moderation::reports(const Paging& paging, QObject* context, Reply<Page<ReportGroup>> reply) {
    m_connection.fetch({"moderation_reports", wire::withPaging(paging), RpcCall::Member},
                       wire::toPage<ReportGroup, wire::toReportGroup>, refreshingOnFailure(context, std::move(reply)));
}

void Moderation::log(const QString& search, const Paging& paging, QObject* context,
                     Reply<Page<ModerationEntry>> reply) {
    const QJsonObject filter{{"p_search", plainLine(search, limits::maxNameLength)}};
    m_connection.fetch({"moderation_log", wire::withPaging(paging, filter), RpcCall::Member},
                       wire::toPage<ModerationEntry, wire::toModerationEntry>,
                       refreshingOnFailure(context, std::move(reply)));
}

void Moderation::level(const QString& id, QObject* context, Reply<ModerationSubject> reply) {
    m_connection.fetch({"moderation_level", {{"p_level_id", id}}, RpcCall::Member}, wire::toModeratedLevel,
                       refreshingOnFailure(context, std::move(reply)));
}

void Moderation::act(const ModerationRequest& request, QObject* context, Reply<std::optional<ModerationEntry>> reply) {
    // After any other request, this one is meant anew.
    if (std::exchange(m_lastRequest, request) != request || m_unansweredId.isEmpty())
        m_unansweredId = QUuid::createUuid().toString(QUuid::WithoutBraces);
    const QJsonObject arguments{{"p_request_id", m_unansweredId},
                                {"p_action", wire::fromModerationAction(request.action)},
                                {"p_target", request.target},
                                {"p_revision", request.revision}};
    using Answer = Result<std::optional<ModerationEntry>>;
    const auto onAnswer = [this, id = m_unansweredId,
                           reply = guarded(this, context, std::move(reply))](const Answer& answer) {
        if (answer && id == m_unansweredId)
            m_unansweredId.clear();
        refresh();
        reply(answer);
    };
    m_connection.fetch({"moderate", arguments, RpcCall::Member}, wire::toActionResult,
                       guarded<Answer>(this, this, onAnswer));
}

} // namespace lc::online
