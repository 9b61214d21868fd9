#pragma once

#include "core/library/account_links.h"
#include "core/online/records.h"
#include "core/online/reply.h"

namespace lc::online {

class ApiClient;
class AuthRetry;
class SignIn;
struct SentCode;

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
    /// Signed in, but the name that was asked for is another player's. Ask for a new one, and call `setUsername`.
    NeedsUsername,
};

/// The online account of the library's current profile. Calls that Auth's rate limit turns away wait and try again,
/// until their context is destroyed.
class Account : public QObject {
    Q_OBJECT

public:
    static constexpr int maxEmailLength = 254;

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
    /// Signs in, and gives the account this password and name, since it may have those of an earlier registration. An
    /// empty name keeps the account's. If a later step fails, the same code can be given again.
    void confirm(const QString& email, const QString& code, const QString& password, const QString& username,
                 QObject* context, Reply<SignInStep> reply);
    void resendConfirmation(const QString& email, QObject* context, Done done);
    /// Links the current profile to the account, in the place of any other.
    void logIn(const QString& email, const QString& password, QObject* context, Reply<SignInStep> reply);

    /// Mails a code. Succeeds for an unknown address too.
    void requestReset(const QString& email, QObject* context, Done done);
    /// Signs in. If only the password is refused, the same code can be given again with a better one.
    void resetPassword(const QString& email, const QString& code, const QString& password, QObject* context,
                       Reply<SignInStep> reply);

    /// Needs no network, and holds for this computer only. Runs that wait stay queued for the
    /// account.
    void logOut(QObject* context, Done done);
    /// Erases the account and all that it has on the server. The library keeps its levels and runs.
    void deleteAccount(const QString& password, QObject* context, Done done);

    void profile(QObject* context, Reply<MyProfile> reply);
    void setUsername(const QString& username, QObject* context, Done done);
    /// A hero's id, or `px:` and the base64 of 16×16 ARGB4444 pixels.
    void setAvatar(const QString& avatar, QObject* context, Done done);

signals:
    /// The state, the account, its name or `isRemembered` has changed, perhaps because the current profile has.
    void changed();
    /// A call waits to be tried again. `reason` is for the player.
    void waiting(const QString& reason);

private:
    AuthRetry retryFor(QObject* context);
    std::shared_ptr<SignIn> newSignIn(const QString& email, const QString& password, const QString& username,
                                      QObject* context, const Reply<SignInStep>& reply);
    void askForMail(const QString& path, const QJsonObject& body, QObject* context, Done done);
    void fetchProfile(const QString& function, const QJsonObject& arguments, const Reply<MyProfile>& reply);

    ApiClient& m_connection;
    std::shared_ptr<SentCode> m_sentCode;
};

} // namespace lc::online
