#include "core/online/account.h"

#include "core/online/api_client.h"
#include "core/online/api_json.h"

#include <QRegularExpression>
#include <QUuid>

namespace lc::online {
namespace {

constexpr int maxEmailLength = 254;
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

Request verification(const char* type, const QString& email, const QString& code) {
    return {.path = "/auth/v1/verify",
            .body = {{"type", type}, {"email", email.trimmed()}, {"token", plainCode(code)}},
            .isRepeatable = false};
}

Status checkCodeFor(const QString& email, const QString& code) {
    return plainCode(code).isEmpty() ? Error{Account::tr("Enter the code from the email.")}
                                     : Account::checkEmail(email);
}

Done asSignInStep(const Reply<SignInStep>& reply) {
    return [reply](const Status& status) { reply(status ? Result(SignInStep::SignedIn) : status.error()); };
}

Result<bool> toAvailability(const QJsonValue& value) {
    return value["available"].isBool() ? Result(value["available"].toBool()) : notUnderstood();
}

} // namespace

/// A reset code works once, so what it gave is kept until a password has been accepted.
struct Account::Recovery {
    std::optional<ServerConfig> server;
    QJsonObject proof;
    Response session;
};

Account::Account(ApiClient& connection) : m_connection(connection) {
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

void Account::signUp(const QString& email, const QString& password, const QString& username, QObject* context,
                     Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    for (const Status& fit : {checkEmail(email), checkUsername(username), checkNewPassword(password)}) {
        if (!fit)
            return reply(fit.error());
    }
    const QString name = username.simplified();
    const OnResponse registered = [this, reply, profileId = m_connection.profileId()](const Response& response) {
        const QJsonValue user = response.value["user"].isObject() ? response.value["user"] : response.value;
        if (!response || response.value["access_token"].isString())
            finishSignIn(profileId, response, asSignInStep(reply));
        else if (user["identities"] == QJsonArray())
            reply(Response::ofCode("user_already_exists").error());
        else
            reply(user["id"].isString() ? Result(SignInStep::NeedsConfirmation) : notUnderstood());
    };
    const Request request{
        .path = "/auth/v1/signup",
        .body = {{"email", email.trimmed()}, {"password", password}, {"data", QJsonObject{{"username", name}}}},
        .isRepeatable = false};
    // Auth reports a name that is taken only as a fault of its own. As a guest, since one's own name counts as free.
    m_connection.send({"/rest/v1/rpc/username_available", {{"p_username", name}}}, [=, this](const Response& response) {
        const Result<bool> isFree = response ? toAvailability(response.value) : response.error();
        if (isFree.valueOr(false))
            m_connection.send(request, registered);
        else
            reply(isFree ? Error{tr("The username “%1” is taken.").arg(name)} : isFree.error());
    });
}

void Account::confirm(const QString& email, const QString& code, QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    if (const Status fit = checkCodeFor(email, code); !fit)
        return done(fit);
    m_connection.send(verification("signup", email, code),
                      [this, done, profileId = m_connection.profileId()](const Response& response) {
                          finishSignIn(profileId, response, done);
                      });
}

void Account::resendConfirmation(const QString& email, QObject* context, Done done) {
    askForMail("/auth/v1/resend", {{"type", "signup"}, {"email", email.trimmed()}},
               guarded(this, context, std::move(done)));
}

void Account::requestReset(const QString& email, QObject* context, Done done) {
    askForMail("/auth/v1/recover", {{"email", email.trimmed()}}, guarded(this, context, std::move(done)));
}

void Account::askForMail(const QString& path, const QJsonObject& body, const Done& done) {
    if (const Status fit = checkEmail(body["email"].toString()); !fit)
        return done(fit);
    m_connection.send({.path = path, .body = body, .isRepeatable = false},
                      [done](const Response& response) { done(response.status()); });
}

void Account::logIn(const QString& email, const QString& password, QObject* context, Reply<SignInStep> reply) {
    reply = guarded(this, context, std::move(reply));
    if (const Status fit = checkEmail(email); !fit)
        return reply(fit.error());
    if (password.isEmpty())
        return reply(checkNewPassword(password).error());
    m_connection.send({"/auth/v1/token?grant_type=password", {{"email", email.trimmed()}, {"password", password}}},
                      [this, reply, profileId = m_connection.profileId()](const Response& response) {
                          if (response.code == "email_not_confirmed")
                              reply(SignInStep::NeedsConfirmation);
                          else
                              finishSignIn(profileId, response, asSignInStep(reply));
                      });
}

void Account::resetPassword(const QString& email, const QString& code, const QString& password, QObject* context,
                            Done done) {
    done = guarded(this, context, std::move(done));
    for (const Status& fit : {checkCodeFor(email, code), checkNewPassword(password)}) {
        if (!fit)
            return done(fit);
    }
    const qint64 profileId = m_connection.profileId();
    const Request request = verification("recovery", email, code);
    if (m_recovery && m_recovery->server == m_connection.server() && m_recovery->proof == request.body)
        return changePassword(profileId, password, done);
    m_connection.send(request, [=, this](const Response& response) {
        if (!response || !Tokens::from(response.value))
            return done(response ? notUnderstood() : response.error());
        m_recovery = std::make_shared<Recovery>(Recovery{m_connection.server(), request.body, response});
        changePassword(profileId, password, done);
    });
}

void Account::changePassword(qint64 profileId, const QString& password, const Done& done) {
    const Response session = m_recovery->session;
    const Request request{"/auth/v1/user", {{"password", password}}, session.value["access_token"].toString(), "PUT"};
    m_connection.send(request, [=, this](const Response& response) {
        if (response || response.code == "same_password") {
            m_recovery.reset();
            finishSignIn(profileId, session, done);
        } else if (response.kind == ResponseKind::TokenRejected || response.kind == ResponseKind::SessionEnded) {
            m_recovery.reset();
            done(Response::ofCode("otp_expired").error());
        } else {
            done(response.error());
        }
    });
}

void Account::finishSignIn(qint64 profileId, const Response& response, const Done& done) {
    const std::optional<Tokens> tokens = Tokens::from(response.value);
    const QJsonValue user = response.value["user"];
    if (!response || !tokens || !isOnlineId(user["id"].toString()))
        return done(response ? notUnderstood() : response.error());
    const AccountLink known{m_connection.serverUrl(), user["id"].toString(),
                            plainLine(user["user_metadata"]["username"].toString(), Profiles::maxUsernameLength),
                            plainLine(user["email"].toString(), maxEmailLength),
                            QUuid::createUuid().toString(QUuid::WithoutBraces)};

    // Auth knows only the name that was registered. That will do if the present one cannot be had.
    m_connection.send({.path = "/rest/v1/rpc/my_profile", .token = tokens->access},
                      [=, this, fresh = *tokens](const Response& profile) {
                          if (known.server != m_connection.serverUrl())
                              return done(Transport::cancelled().error());
                          AccountLink accountLink = known;
                          accountLink.username =
                              wire::toPlayer(profile.value).valueOr({.username = known.username}).username;
                          // The token is stored before the link, which is what tells other copies to look for
                          // it.
                          m_connection.sessionOf(profileId, accountLink).begin(fresh, [=, this] {
                              storeLink(profileId, accountLink, done);
                          });
                      });
}

void Account::storeLink(qint64 profileId, const AccountLink& accountLink, const Done& done) {
    using Replaced = std::pair<std::optional<AccountLink>, Status>;
    m_connection.library().write(
        this,
        [profileId, accountLink](LibraryStore& store) -> Replaced {
            const Result<std::optional<AccountLink>> old = store.accountLinks().of(profileId);
            return {old.valueOr({}), old ? store.accountLinks().set(profileId, accountLink) : old.error()};
        },
        [=, this](const Replaced& replaced) {
            const auto& [old, stored] = replaced;
            const bool isAnother = !old || !old->isSameAccount(accountLink);
            if (isAnother && !stored)
                m_connection.sessionOf(profileId, accountLink).close([](const Status&) {});
            else if (isAnother && old)
                m_connection.sessionOf(profileId, *old).close([](const Status&) {});
            done(stored);
        });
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

void Account::deleteAccount(QObject* context, Done done) {
    done = guarded(this, context, std::move(done));
    const AccountLink accountLink = m_connection.account().value_or(AccountLink());
    AuthSession* session = m_connection.session();
    m_connection.call({"delete_account", {}, RpcCall::Member}, [=, this](const Response& response) {
        // If it is gone already, an earlier answer was lost.
        if (response.code != "no_account" && !response.value["deleted"].toBool())
            return done(response ? notUnderstood() : response.error());
        m_connection.library().write(
            this, [accountLink](LibraryStore& store) { return store.accountLinks().forgetAccount(accountLink); },
            [=](const Status& forgotten) { session->close([done, forgotten](const Status&) { done(forgotten); }); });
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
