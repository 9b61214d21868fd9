#include "core/online/auth_retry.h"

#include "core/online/api_client.h"

#include <QRandomGenerator>
#include <QTimer>

namespace lc::online {
namespace {

constexpr std::chrono::minutes longestSignInWait(5);

/// Empty if a short wait would not help. None of these answers has had any effect, so the request can be repeated.
QString reasonToWait(const Response& response) {
    // PT429 is our own hourly limit on one player.
    if (response.retryAfter > longestSignInWait || response.code == "PT429")
        return {};
    if (response.code == "jwt_issued_in_future")
        return OnlineStrings::tr("Waiting for the server to accept the new sign-in…");
    // Without a time, it is the whole project's mail for the hour that is used up.
    if (response.code == "over_email_send_rate_limit") {
        return response.retryAfter.count() > 0
                   ? OnlineStrings::tr("A code was mailed a moment ago. Waiting until the server will send another…")
                   : QString();
    }
    if (response.httpStatus == 429)
        return OnlineStrings::tr("Many people on your network are logging in at once. Waiting for your turn…");
    return {};
}

} // namespace

AuthRetry::AuthRetry(ApiClient& connection, QObject* context, std::function<void(const QString&)> onWait)
    : m_connection(connection), m_server(connection.server()), m_context(context), m_onWait(std::move(onWait)) {}

void AuthRetry::sendFrom(int attempt, const Request& request, const OnResponse& onResponse) const {
    if (m_server != m_connection.server())
        return onResponse(Transport::cancelled());
    m_connection.send(request, [retry = *this, attempt, request, onResponse](const Response& response) {
        const Options& options = retry.m_connection.options();
        const QString reason = reasonToWait(response);
        if (reason.isEmpty() || retry.isCancelled() || attempt >= options.signInTries)
            return onResponse(response);
        // By chance, so that those who were turned away together do not all come back for the one free turn.
        const double share = 0.5 + QRandomGenerator::global()->generateDouble();
        const auto pause = std::chrono::round<std::chrono::milliseconds>(options.signInPause * share);
        // A coarse timer may fire before the time that the server has asked for is up.
        QTimer::singleShot(
            std::max<std::chrono::milliseconds>(pause, response.retryAfter), Qt::PreciseTimer, &retry.m_connection,
            [=] { retry.isCancelled() ? onResponse(response) : retry.sendFrom(attempt + 1, request, onResponse); });
        retry.m_onWait(reason);
    });
}

} // namespace lc::online
