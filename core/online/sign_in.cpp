#include "core/online/sign_in.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"

#include <QUuid>

namespace lc::online {
namespace {

/// Turns an answer that should hold a session, and does not, into a failure.
Response checkedSession(const Response& response) {
    const bool isWhole = Tokens::from(response.value) && isOnlineId(response.value["user"]["id"].toString());
    return !response || isWhole ? response : Response::later(notUnderstood().message);
}

QString accessTokenOf(const QJsonValue& session) {
    return session["access_token"].toString();
}

} // namespace

SignIn::SignIn(ApiClient& connection, AuthRetry retry, std::shared_ptr<SentCode> sentCode, Form form,
               Reply<SignInStep> reply)
    : m_connection(connection), m_retry(std::move(retry)), m_sentCode(std::move(sentCode)), m_form(std::move(form)),
      m_reply(std::move(reply)), m_entry(connection, m_form.email), m_serverUrl(connection.serverUrl()),
      m_profileId(connection.profileId()) {}

void SignIn::signUp() {
    // A name that is not free may be held by this address's own first try. Only the sign-up can show that, since a
    // function that said so would tell anyone which address is behind a name.
    checkUsername([this, self = shared_from_this()](bool) { sendSignUp(); });
}

void SignIn::checkUsername(const std::function<void(bool isFree)>& then) {
    // As a guest, since the name of the account that is signed in counts as free.
    m_retry.send({"/rest/v1/rpc/username_available", {{"p_username", m_form.username}}},
                 [reply = m_reply, then](const Response& response) {
                     const QJsonValue isFree = response.value["available"];
                     isFree.isBool() ? then(isFree.toBool()) : reply(response ? notUnderstood() : response.error());
                 });
}

void SignIn::sendSignUp() {
    const QJsonObject body{
        {"email", m_form.email}, {"password", m_form.password}, {"data", QJsonObject{{"username", m_form.username}}}};
    const OnResponse onResponse = [this, self = shared_from_this()](const Response& response) {
        const Response session = checkedSession(response);
        const QJsonValue user = response.value["user"].isObject() ? response.value["user"] : response.value;
        if (response.httpStatus == 500 && response.code != "mail_failed") {
            // Auth reports a name that is taken only as a fault of its own.
            checkUsername([this, self, response](bool isFree) {
                m_reply(isFree ? response.error()
                               : Error{Account::tr("The username “%1” is taken.").arg(m_form.username)});
            });
        } else if (session && user["confirmation_sent_at"].isString()) {
            // The address was first registered while the server still mailed codes, and has that time's password.
            setPassword(session.value);
        } else if (!response || response.value["access_token"].isString()) {
            finish(session);
        } else if (user["identities"] == QJsonArray()) {
            m_reply(Response::ofCode("user_already_exists").error());
        } else {
            m_reply(user["id"].isString() ? Result(SignInStep::NeedsConfirmation) : notUnderstood());
        }
    };
    m_retry.send({.path = "/auth/v1/signup", .body = body, .isRepeatable = false}, onResponse);
}

void SignIn::confirm(const QString& code) {
    const bool mayBeConfirmed = m_sentCode->server == m_connection.server() &&
                                m_sentCode->proof.value("email") == m_form.email &&
                                m_sentCode->proof.value("type") == "signup";
    const UnfinishedSignUp unfinished{m_form.username, m_entry.digestOf(m_form.password), {}};
    const OnResponse onResponse = [this, self = shared_from_this(), mayBeConfirmed,
                                   unfinished](const Response& response) {
        const auto refuse = [this, self, response] { m_entry.remove([self, response] { self->finish(response); }); };
        if (response) {
            m_entry.write({unfinished.username, unfinished.passwordDigest, response.value["refresh_token"].toString()},
                          [self, response] { self->setPassword(response.value); });
        } else if (response.kind == ResponseKind::AuthRefused) {
            // An earlier try whose answer was lost may have used the code up.
            mayBeConfirmed ? sendPassword(refuse) : refuse();
        } else {
            m_reply(response.error());
        }
    };
    if (mayBeConfirmed && m_sentCode->session)
        return onResponse({.value = m_sentCode->session.value_or(QJsonValue())});
    m_entry.write(unfinished,
                  [self = shared_from_this(), code, onResponse] { self->sendCode("signup", code, onResponse); });
}

void SignIn::resetPassword(const QString& code) {
    sendCode("recovery", code, [this, self = shared_from_this()](const Response& response) {
        response ? setPassword(response.value) : m_reply(response.error());
    });
}

void SignIn::sendCode(const char* type, const QString& code, const OnResponse& onResponse) {
    const QJsonObject proof{{"type", type}, {"email", m_form.email}, {"token", code}};
    if (const std::optional<QJsonValue> session = m_sentCode->session;
        session && m_sentCode->server == m_connection.server() && m_sentCode->proof == proof)
        return onResponse({.value = *session});
    *m_sentCode = {m_connection.server(), proof, {}};
    m_retry.send({.path = "/auth/v1/verify", .body = proof, .isRepeatable = false},
                 [sent = m_sentCode, proof, onResponse](const Response& response) {
                     const Response session = checkedSession(response);
                     if (session && sent->proof == proof)
                         sent->session = session.value;
                     else if (session.kind == ResponseKind::AuthRefused)
                         *sent = {};
                     onResponse(session);
                 });
}

void SignIn::logIn() {
    sendPassword([reply = m_reply] { reply(SignInStep::NeedsConfirmation); });
}

void SignIn::sendPassword(const std::function<void()>& ifUnconfirmed) {
    m_retry.send(passwordRequest(m_form.email, m_form.password),
                 [this, self = shared_from_this(), ifUnconfirmed](const Response& response) {
                     if (response.code == "email_not_confirmed")
                         ifUnconfirmed();
                     else if (response.code == "invalid_credentials")
                         resumeSignUp(response);
                     else
                         finish(checkedSession(response));
                 });
}

void SignIn::resumeSignUp(const Response& refusal) {
    m_entry.read([this, self = shared_from_this(), refusal](const UnfinishedSignUp& unfinished) {
        const Error interrupted{Account::tr("Registering was interrupted before your password was saved. "
                                            "Reset the password to finish.")};
        if (unfinished.passwordDigest != m_entry.digestOf(m_form.password))
            return m_reply(refusal.error());
        if (unfinished.refreshToken.isEmpty())
            return m_reply(interrupted);
        m_retry.send(refreshRequest(unfinished.refreshToken), [=, this](const Response& response) {
            const Response session = checkedSession(response);
            if (!session)
                return self->m_reply(session.kind == ResponseKind::SessionEnded ? interrupted : session.error());
            m_entry.write({unfinished.username, unfinished.passwordDigest, session.value["refresh_token"].toString()},
                          [self, session] { self->setPassword(session.value); });
        });
    });
}

void SignIn::setPassword(const QJsonValue& session) {
    // Auth also ends every other session of the account.
    m_retry.send({"/auth/v1/user", {{"password", m_form.password}}, accessTokenOf(session), "PUT"},
                 [this, self = shared_from_this(), session](const Response& response) {
                     if (response || response.code == "same_password")
                         return finish({.value = session});
                     if (response.kind != ResponseKind::TokenRejected && response.kind != ResponseKind::SessionEnded)
                         return m_reply(response.error());
                     *m_sentCode = {};
                     m_reply(Response::ofCode("otp_expired").error());
                 });
}

void SignIn::finish(const Response& session) {
    if (!session)
        return m_reply(session.error());
    m_entry.read([this, self = shared_from_this(), value = session.value](const UnfinishedSignUp& unfinished) {
        const QString wanted = m_form.username.isEmpty() ? unfinished.username : m_form.username;
        settleName(value, wanted, [=, this](const QString& username) {
            const SignInStep step =
                wanted.isEmpty() || wanted == username ? SignInStep::SignedIn : SignInStep::NeedsUsername;
            const auto store = [self, value, username, step] { self->storeLink(value, username, step); };
            *m_sentCode = {};
            unfinished.passwordDigest.isEmpty() ? store() : m_entry.remove(store);
        });
    });
}

void SignIn::settleName(const QJsonValue& session, const QString& wanted,
                        const std::function<void(const QString&)>& then) {
    const OnResponse onProfile = [this, self = shared_from_this(), session, wanted, then](const Response& profile) {
        // Auth knows only the name that was first registered. That will do if the present one cannot be had.
        const QString registered =
            plainLine(session["user"]["user_metadata"]["username"].toString(), Profiles::maxUsernameLength);
        const QString present = wire::toPlayer(profile.value).valueOr({.username = registered}).username;
        if (wanted.isEmpty() || wanted == present)
            return then(present);
        m_retry.send({"/rest/v1/rpc/update_profile", {{"p_username", wanted}}, accessTokenOf(session)},
                     [reply = m_reply, wanted, present, then](const Response& renamed) {
                         if (renamed || renamed.kind == ResponseKind::Refused)
                             then(renamed ? wanted : present);
                         else
                             reply(renamed.error());
                     });
    };
    if (m_serverUrl != m_connection.serverUrl())
        return m_reply(Transport::cancelled().error());
    m_connection.send({.path = "/rest/v1/rpc/my_profile", .token = accessTokenOf(session)}, onProfile);
}

void SignIn::storeLink(const QJsonValue& session, const QString& username, SignInStep step) {
    if (m_serverUrl != m_connection.serverUrl())
        return m_reply(Transport::cancelled().error());
    const AccountLink link{m_serverUrl, session["user"]["id"].toString(), username,
                           plainLine(session["user"]["email"].toString(), Account::maxEmailLength),
                           QUuid::createUuid().toString(QUuid::WithoutBraces)};
    using Replaced = std::pair<std::optional<AccountLink>, Status>;
    const auto replace = [profileId = m_profileId, link](LibraryStore& store) -> Replaced {
        const Result<std::optional<AccountLink>> old = store.accountLinks().of(profileId);
        return {old.valueOr({}), old ? store.accountLinks().set(profileId, link) : old.error()};
    };
    const auto closeOther = [this, self = shared_from_this(), link, step](const Replaced& replaced) {
        const auto& [old, stored] = replaced;
        const bool isAnother = !old || !old->isSameAccount(link);
        if (isAnother && !stored)
            m_connection.sessionOf(m_profileId, link).close([](const Status&) {});
        else if (isAnother && old)
            m_connection.sessionOf(m_profileId, *old).close([](const Status&) {});
        m_reply(stored ? Result(step) : stored.error());
    };
    // The token is stored before the link, which is what tells other copies to look for it.
    m_connection.sessionOf(m_profileId, link)
        .begin(Tokens::from(session).value_or(Tokens()),
               [this, replace, closeOther] { m_connection.library().write(&m_connection, replace, closeOther); });
}

} // namespace lc::online
