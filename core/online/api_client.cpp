#include "core/online/api_client.h"

#include "core/files/worker_pool.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace lc::online {
namespace {

QString digestOf(const QStringList& parts) {
    const QByteArray digest = QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.toHex().left(24));
}

Response noServer() {
    return Response::later(OnlineStrings::tr("No server is set. Choose one in Settings."));
}

} // namespace

ApiClient::ApiClient(Library& library, QString folder, Options options)
    : m_library(library), m_folder(std::move(folder)), m_options(std::move(options)), m_transport(m_options.timeout) {
    if (!m_options.keyring)
        m_options.keyring = systemKeyring();
    connect(&library, &Library::changed, this, &ApiClient::followLibrary);
}

void ApiClient::setServer(const std::optional<ServerConfig>& server) {
    m_server = server;
    m_transport.cancelAll();
    for (const auto& [key, session] : m_sessions)
        session->setServer(key.first == serverUrl() ? server : std::nullopt);
    m_account.reset();
    m_session = nullptr;
    followLibrary();
    emit changed();
}

void ApiClient::followLibrary() {
    if (!m_server)
        return;
    const qint64 profileId = m_library.currentProfile().id;
    const std::optional<AccountLink>& stored = m_library.accountLink();
    const std::optional<AccountLink> accountLink = stored && stored->server == serverUrl() ? stored : std::nullopt;
    if (profileId == m_profileId && accountLink == m_account)
        return;

    const bool isSameProfile = std::exchange(m_profileId, profileId) == profileId;
    const bool isSameLogin = isSameProfile && accountLink && m_account && accountLink->login == m_account->login;
    m_account = accountLink;
    AuthSession* before = std::exchange(m_session, accountLink ? &sessionOf(m_profileId, *accountLink) : nullptr);
    if (before && before != m_session && isSameProfile)
        before->forget();
    if (m_session && m_session->state() == AuthSession::State::Ended && !isSameLogin)
        m_session->resume();
    emit changed();
}

AuthSession& ApiClient::sessionOf(qint64 profileId, const AccountLink& accountLink) {
    // With the folder in it, a copy of a library never spends the original's token.
    const QStringList subject{QDir(m_folder).canonicalPath(), QString::number(profileId), accountLink.server,
                              accountLink.userId};
    const QString name = "sign-in-" + digestOf(subject);
    std::unique_ptr<AuthSession>& session = m_sessions[{accountLink.server, name}];
    if (!session) {
        session = std::make_unique<AuthSession>(m_transport, m_options, name, lockPath(subject));
        session->setServer(accountLink.server == serverUrl() ? m_server : std::nullopt);
        connect(session.get(), &AuthSession::changed, this, [this, which = session.get()] {
            if (which == m_session)
                emit changed();
        });
    }
    return *session;
}

QString ApiClient::signUpEntryName(const QString& email) const {
    return "sign-up-" + digestOf({QDir(m_folder).canonicalPath(), serverUrl(), email.toLower()});
}

QString ApiClient::lockPath(const QStringList& subject) const {
    return QDir(m_folder).filePath("online-" + digestOf(subject) + ".lock");
}

void ApiClient::send(const Request& request, const OnResponse& onResponse) {
    if (!m_server)
        return onResponse(noServer());
    // What follows an answer may be another call, which must not go to another server.
    m_transport.send(*m_server, request, [this, server = m_server, onResponse](const Response& response) {
        onResponse(server == m_server ? response : Transport::cancelled());
    });
}

void ApiClient::call(const RpcCall& call, const OnResponse& onResponse) {
    if (!call.requestId.isEmpty())
        return callOnce(call, onResponse);
    const Request request{.path = (call.isEdgeFunction ? "/functions/v1/" : "/rest/v1/rpc/") + call.function,
                          .body = call.arguments,
                          .isRepeatable = call.caller != RpcCall::MemberNoResend};
    if (m_session)
        sendAs(*m_session, request, call.caller == RpcCall::Anyone, onResponse);
    else if (call.caller == RpcCall::Anyone || !m_server)
        send(request, onResponse);
    else
        onResponse({.kind = ResponseKind::SessionEnded, .message = OnlineStrings::tr("Log in to do this.")});
}

void ApiClient::callOnce(const RpcCall& what, const OnResponse& onResponse) {
    RpcCall once{what.function + "_once", what.arguments, what.caller};
    once.arguments.insert("p_request_id", what.requestId);
    call(once, [this, what, onResponse, account = m_account](const Response& response) {
        // A server whose operator has not applied the newest migrations has only the plain function.
        if (response.isMissingFunction() && account == m_account)
            call({what.function, what.arguments, what.caller}, onResponse);
        else
            onResponse(response);
    });
}

void ApiClient::perform(const RpcCall& what, const Done& done) {
    call(what, [done](const Response& response) {
        done(response && !response.value.isObject() ? notUnderstood() : response.status());
    });
}

void ApiClient::sendAs(AuthSession& session, Request request, bool guestWillDo, const OnResponse& onResponse) {
    const QString rejected = std::exchange(request.token, {});
    session.withToken(rejected, [=, this, &session, server = m_server](const Response& token) {
        if (server != m_server)
            return onResponse(Transport::cancelled());
        if (!token)
            return guestWillDo && token.kind == ResponseKind::SessionEnded ? send(request, onResponse)
                                                                           : onResponse(token);
        Request withToken = request;
        withToken.token = token.value.toString();
        send(withToken, [=, this, &session](const Response& response) {
            if (response.kind == ResponseKind::TokenRejected && rejected.isEmpty())
                return sendAs(session, withToken, guestWillDo, onResponse);
            if (response.kind == ResponseKind::SessionEnded)
                session.forget();
            onResponse(response);
        });
    });
}

void ApiClient::inBackground(const std::function<void()>& work, const std::function<void()>& then) {
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcher<void>::finished, this, [watcher, then] {
        watcher->deleteLater();
        then();
    });
    watcher->setFuture(QtConcurrent::run(workerPool(), work));
}

} // namespace lc::online
