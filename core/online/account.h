#pragma once

#include "core/library/account_links.h"
#include "core/online/records.h"
#include "core/online/reply.h"

namespace lc::online {

class ApiClient;
struct Response;

enum class AccountState {
    /// No server is set.
    Off,
    SignedOut,
    /// Looking in the keyring. Calls made meanwhile wait for it.
    Resuming,
    /// Holds with no network too.
    SignedIn,
    /// The profile belongs to an account, but the sign-in has ended or was not remembered. Runs are still queued for
    /// that account, and go when it logs in again.
    NeedsLogin,
};

/// How far registering or logging in got.
enum class SignInStep {
    SignedIn,
    /// Ask for the code that was mailed, and call `confirm`.
    NeedsConfirmation,
};

/// The online account of the library's current profile.
class Account : public QObject {
    Q_OBJECT

public:
    explicit Account(ApiClient& connection);

    AccountState state() const;
    bool isSignedIn() const { return state() == AccountState::SignedIn; }
    /// These three are empty when off or signed out. They need no network.
    QString userId() const;
    QString username() const;
    QString email() const;
    /// False when the sign-in lasts only until exit, because there is no keyring.
    bool isRemembered() const;

    /// These need no server, so a form can check as the user types.
    static Status checkEmail(const QString& email);
    static Status checkUsername(const QString& username);

    void signUp(const QString& email, const QString& password, const QString& username, QObject* context,
                Reply<SignInStep> reply);
    /// Signs in.
    void confirm(const QString& email, const QString& code, QObject* context, Done done);
    void resendConfirmation(const QString& email, QObject* context, Done done);
    /// Links the current profile to the account, in the place of any other.
    void logIn(const QString& email, const QString& password, QObject* context, Reply<SignInStep> reply);

    /// Mails a code. Succeeds for an unknown address too.
    void requestReset(const QString& email, QObject* context, Done done);
    /// Signs in. If only the password is refused, the same code can be given again with a better one.
    void resetPassword(const QString& email, const QString& code, const QString& password, QObject* context, Done done);

    /// Needs no network, and holds for this computer only. Runs that wait stay queued for the
    /// account.
    void logOut(QObject* context, Done done);
    /// Erases the account and all that it has on the server. The library keeps its levels and runs.
    void deleteAccount(QObject* context, Done done);

    void profile(QObject* context, Reply<MyProfile> reply);
    void setUsername(const QString& username, QObject* context, Done done);
    /// A hero's id, or `px:` and the base64 of 16×16 ARGB4444 pixels.
    void setAvatar(const QString& avatar, QObject* context, Done done);

signals:
    /// The state, the account, its name or `isRemembered` has changed, perhaps because the current profile has.
    void changed();

private:
    struct Recovery;

    void finishSignIn(qint64 profileId, const Response& response, const Done& done);
    void storeLink(qint64 profileId, const AccountLink& accountLink, const Done& done);
    void askForMail(const QString& path, const QJsonObject& body, const Done& done);
    void fetchProfile(const QString& function, const QJsonObject& arguments, const Reply<MyProfile>& reply);
    void changePassword(qint64 profileId, const QString& password, const Done& done);

    ApiClient& m_connection;
    std::shared_ptr<Recovery> m_recovery;
};

} // namespace lc::online
