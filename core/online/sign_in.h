#pragma once

#include "core/online/account.h"
#include "core/online/auth_retry.h"
#include "core/online/unfinished_sign_up.h"

/// Private to core/online.
namespace lc::online {

/// A mailed code works once, so what it gave is kept until the sign-in is complete.
struct SentCode {
    std::optional<ServerConfig> server;
    QJsonObject proof;
    /// None while it is not known whether the server has accepted the code.
    std::optional<QJsonValue> session;
};

/// One try at signing in, from the first request to the stored account link. Its callbacks keep it alive.
class SignIn : public std::enable_shared_from_this<SignIn> {
public:
    struct Form {
        QString email;
        QString password;
        /// Empty to keep the account's name.
        QString username;
    };

    /// `sentCode` passes from one try to the next.
    SignIn(ApiClient& connection, AuthRetry retry, std::shared_ptr<SentCode> sentCode, Form form,
           Reply<SignInStep> reply);

    void signUp();
    void confirm(const QString& code);
    void logIn();
    void resetPassword(const QString& code);

private:
    void sendSignUp();
    void checkUsername(const std::function<void(bool isFree)>& then);
    void sendPassword(const std::function<void()>& ifUnconfirmed);
    void resumeSignUp(const Response& refusal);
    void sendCode(const char* type, const QString& code, const OnResponse& onResponse);
    void setPassword(const QJsonValue& session);
    void finish(const Response& session);
    void settleName(const QJsonValue& session, const QString& wanted, const std::function<void(const QString&)>& then);
    void storeLink(const QJsonValue& session, const QString& username, SignInStep step);

    ApiClient& m_connection;
    AuthRetry m_retry;
    std::shared_ptr<SentCode> m_sentCode;
    Form m_form;
    Reply<SignInStep> m_reply;
    SignUpEntry m_entry;
    QString m_serverUrl;
    qint64 m_profileId;
};

} // namespace lc::online
