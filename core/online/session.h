#pragma once

#include "core/files/file_lock.h"
#include "core/online/options.h"
#include "core/online/transport.h"

#include <QDeadlineTimer>

/// Private to core/online.
namespace lc::online {

struct Tokens {
    QString access;
    QString refresh;
    /// A little before the access token expires.
    QDeadlineTimer goodUntil;

    /// From Auth's answer to a login or a refresh.
    static std::optional<Tokens> from(const QJsonValue& session);
};

Request passwordRequest(const QString& email, const QString& password);
Request refreshRequest(const QString& refreshToken);
/// Ends that token's session alone.
Request logoutRequest(const QString& accessToken);

/// One profile's sign-in to one account. A refresh token works once, so every use of the keyring happens under a lock
/// file that all copies of the program share, and a refresh starts from the token that the keyring has now.
class AuthSession : public QObject {
    Q_OBJECT

public:
    enum class State { Ended, Resuming, Live };

    /// `name` is that of the keyring's entry.
    AuthSession(Transport& transport, const Options& options, QString name, const QString& lockPath);

    State state() const { return m_state; }
    bool isRemembered() const { return m_isRemembered; }
    /// With none, nothing more is sent.
    void setServer(const std::optional<ServerConfig>& server) { m_server = server; }

    /// Looks in the keyring.
    void resume();
    void begin(const Tokens& tokens, const std::function<void()>& whenStored);
    /// Ends it here, erases the keyring's entry, and then tells the server if it can.
    void close(const Done& whenErased);
    /// Ends it here only, for when another copy has closed it.
    void forget();

    /// Answers with a good access token as the value, never with the `rejected` one.
    void withToken(const QString& rejected, const OnResponse& onResponse);

signals:
    void changed();

private:
    /// Work under the lock, which lasts until the work calls `releaseLock`. It is told if the lock could not be had.
    using LockedWork = std::function<void(bool isLocked)>;

    void withLock(LockedWork work);
    void tryLock(QDeadlineTimer deadline);
    void releaseLock();

    void refresh(const OnResponse& onResponse);
    void exchange(const OnResponse& onResponse);
    void store(const std::function<void()>& then);
    void revoke(const Tokens& tokens);
    bool hasToken(const QString& rejected) const;
    void setState(State state, bool isRemembered);

    Transport& m_transport;
    const Options& m_options;
    QString m_name;
    FileLock m_lock;
    QList<LockedWork> m_lockedWork;
    std::optional<ServerConfig> m_server;
    State m_state = State::Ended;
    bool m_isRemembered = false;
    Tokens m_tokens;
    /// Those that it had when it ended here, for `close` to end it on the server too.
    Tokens m_lastTokens;
    /// Calls that wait for the same refresh, which answers them all.
    QList<OnResponse> m_waiting;
};

} // namespace lc::online
