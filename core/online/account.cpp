#include "core/online/account.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"
#include "core/online/sign_in.h"

#include <QRegularExpression>

namespace lc::online {
namespace {

/// Auth's own limit, which comes from bcrypt.
constexpr int maxPasswordBytes = 72;

Status checkNewPassword(const QString& password) {
    if (password.isEmpty())
        return Error{Account::tr("Enter a password.")};
    if (password.toUtf8().size() > maxPasswordBytes)
        return Error{Account::tr("This password is too long. The server takes up to 72 plain characters.")};
    return {};
}

/// Without the spaces that a mail may show in it, and in ASCII digits whatever the keyboard.
QString plainCode(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC).simplified().remove(' ');
}

Status checkCodeFor(const QString& email, const QString& code) {
    return plainCode(code).isEmpty() ? Error{Account::tr("Enter the code from the email.")}
                                     : Account::checkEmail(email);
}

/// Gives the password, and uses the session that comes of it to delete the account.
void deleteWithPassword(const AuthRetry& retry, const AccountLink& accountLink, const QString& password,
                        const OnResponse& onResponse) {
    retry.send(passwordRequest(accountLink.email, password), [=](const Response& session) {
        const std::optional<Tokens> tokens = Tokens::from(session.value);
        if (!tokens)
            return onResponse(session);
        const OnResponse finish = [retry, onResponse, token = tokens->access](const Response& response) {
            if (!response)
                retry.send(logoutRequest(token), [](const Response&) {});
            onResponse(response);
        };
        // Once an account is deleted, its address can be another's.
        if (session.value["user"]["id"] != accountLink.userId)
            finish(Response::ofCode("invalid_credentials"));
        else if (retry.isCancelled())
            finish(Transport::cancelled());
        else
            retry.send({.path = "/rest/v1/rpc/delete_account", .token = tokens->access}, finish);
    });
}

} // namespace

Account::Account(ApiClient& connection) : m_connection(connection), m_sentCode(std::make_shared<SentCode>()) {
    connect(&connection, &ApiClient::changed, this, &Account::changed);
}

AccountState Account::state() const {
    if (!m_connection.session())
        return m_connection.server() ? AccountState::SignedOut : AccountState::Off;
    const AuthSession::State state = m_connection.session()->state();
    return state == AuthSession::State::Live       ? AccountState::SignedIn
           : state == AuthSession::State::Resuming ? AccountState::Resuming
                                                   : AccountState::NeedsLogin;
}

QString Account::userId() const {
    return m_connection.account().value_or(AccountLink()).userId;
}

QString Account::username() const {
    return m_connection.account().value_or(AccountLink()).username;
}

QString Account::email() const {
    return m_connection.account().value_or(AccountLink()).email;
}

bool Account::isRemembered() const {
    return m_connection.session() && m_connection.session()->isRemembered();
}

Status Account::checkEmail(const QString& email) {
    static const QRegularExpression shape(QRegularExpression::anchoredPattern(R"([^@\s]+@[^@\s]+\.[^@\s]+)"));
    if (email.size() > maxEmailLength || !shape.match(email.trimmed()).hasMatch())
        return Error{tr("Enter an email address, such as name@example.com.")};
    return {};
}

Status Account::checkUsername(const QString& username) {
    const int length = characterCount(username.simplified());
    if (length < 1 || length > Profiles::maxUsernameLength)
        return Error{tr("A username has 1 to %n character(s).", nullptr, Profiles::maxUsernameLength)};
    return {};
}

AuthRetry Account::retryFor(QObject* context) {
    return {m_connection, context, [this](const QString& reason) { emit waiting(reason); }};
}

std::shared_ptr<SignIn> Account::newSignIn(const QString& email, const QString& password, const QString& username,
                                           QObject* context, const Reply<SignInStep>& reply) {
    return std::make_shared<SignIn>(m_connection, retryFor(context), m_sentCode,
                                    SignIn::Form{email.trimmed(), password, username.simplified()}, reply);
}

void Account::signUp(const QString& email, const QString& password, const QString& username, QObject* context,
                     Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    for (const Status& fit : {checkEmail(email), checkUsername(username), checkNewPassword(password)}) {
        if (!fit)
            return reply(fit.error());
    }
    newSignIn(email, password, username, context, reply)->signUp();
}

void Account::confirm(const QString& email, const QString& code, const QString& password, const QString& username,
                      QObject* context, Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    for (const Status& fit : {checkCodeFor(email, code), checkNewPassword(password)}) {
        if (!fit)
            return reply(fit.error());
    }
    newSignIn(email, password, username, context, reply)->confirm(plainCode(code));
}

void Account::resendConfirmation(const QString& email, QObject* context, Done done) {
    askForMail("/auth/v1/resend", {{"type", "signup"}, {"email", email.trimmed()}}, context, std::move(done));
}

void Account::requestReset(const QString& email, QObject* context, Done done) {
    askForMail("/auth/v1/recover", {{"email", email.trimmed()}}, context, std::move(done));
}

void Account::askForMail(const QString& path, const QJsonObject& body, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    if (const Status fit = checkEmail(body["email"].toString()); !fit)
        return done(fit);
    retryFor(context).send({.path = path, .body = body, .isRepeatable = false},
                           [done](const Response& response) { done(response.status()); });
}

void Account::logIn(const QString& email, const QString& password, QObject* context, Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    if (const Status fit = checkEmail(email); !fit)
        return reply(fit.error());
    if (password.isEmpty())
        return reply(checkNewPassword(password).error());
    newSignIn(email, password, {}, context, reply)->logIn();
}

void Account::resetPassword(const QString& email, const QString& code, const QString& password, QObject* context,
                            Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    for (const Status& fit : {checkCodeFor(email, code), checkNewPassword(password)}) {
        if (!fit)
            return reply(fit.error());
    }
    newSignIn(email, password, {}, context, reply)->resetPassword(plainCode(code));
}

void Account::logOut(QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    AuthSession* session = m_connection.session();
    if (!session)
        return done({});
    const Done whenErased = [done](const Status& erased) {
        done(erased
                 ? erased
                 : Error{tr("You are logged out, but your sign-in is still in the keyring. %1").arg(erased.message())});
    };
    m_connection.library().write(
        this,
        [profileId = m_connection.profileId()](LibraryStore& store) { return store.accountLinks().clear(profileId); },
        [=](const Status& cleared) { cleared ? session->close(whenErased) : done(cleared); });
}

void Account::deleteAccount(const QString& password, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    const AccountLink accountLink = m_connection.account().value_or(AccountLink());
    AuthSession* session = m_connection.session();
    if (!session)
        return done(Error{OnlineStrings::tr("Log in to do this.")});
    if (password.isEmpty())
        return done(checkNewPassword(password));
    const auto forget = [this, accountLink, session, done] {
        m_connection.library().write(
            this, [accountLink](LibraryStore& store) { return store.accountLinks().forgetAccount(accountLink); },
            [=](const Status& forgotten) { session->close([done, forgotten](const Status&) { done(forgotten); }); });
    };
    deleteWithPassword(retryFor(context), accountLink, password, [=, this](const Response& response) {
        if (response.code == "no_account" || response.value["deleted"].toBool())
            return forget();
        if (response.code != "invalid_credentials" || session != m_connection.session())
            return done(response ? notUnderstood() : response.error());
        // No password is right if the account is gone already, because an earlier answer was lost.
        m_connection.call({"my_profile", {}, RpcCall::Member}, [forget, done](const Response& profile) {
            profile.code == "no_account" ? forget() : done(Error{tr("The password is wrong.")});
        });
    });
}

void Account::profile(QObject* context, Reply<MyProfile> reply) {
    fetchProfile("my_profile", {}, guarded(this, context, std::move(reply)));
}

void Account::setUsername(const QString& username, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    if (const Status fit = checkUsername(username); !fit)
        return done(fit);
    fetchProfile("update_profile", {{"p_username", username.simplified()}}, withoutValue<MyProfile>(done));
}

void Account::setAvatar(const QString& avatar, QObject* context, Done done) {
    fetchProfile("update_profile", {{"p_avatar", avatar}},
                 withoutValue<MyProfile>(guarded(this, context, std::move(done))));
}

void Account::fetchProfile(const QString& function, const QJsonObject& arguments, const Reply<MyProfile>& reply) {
    const AccountLink accountLink = m_connection.account().value_or(AccountLink());
    m_connection.call({function, arguments, RpcCall::Member}, [this, accountLink, reply](const Response& response) {
        const Result<MyProfile> mine = response ? wire::toMyProfile(response.value) : response.error();
        if (!mine || mine->player.username == accountLink.username)
            return reply(mine);
        // The name is kept only to be shown offline, so a library that cannot take it is no reason to fail.
        m_connection.library().write(
            this,
            [accountLink, name = mine->player.username](LibraryStore& store) {
                return store.accountLinks().rename(accountLink, name);
            },
            [reply, mine](const Status&) { reply(mine); });
    });
}

} // namespace lc::online
