#pragma once

#include "core/library/library.h"
#include "core/online/session.h"

#include <map>

/// Private to core/online.
namespace lc::online {

/// A call to one of the server's functions.
struct RpcCall {
    enum Caller {
        /// Made as the account if it is signed in, and as a guest if not.
        Anyone,
        Member,
        /// By a member, and Qt must not send it again by itself when the connection drops.
        MemberNoResend,
    };

    QString function;
    QJsonObject arguments;
    Caller caller = Anyone;
    /// With one, the function's `_once` form is called, which creates one row however often it gets the id.
    QString requestId;
    /// Otherwise it is one of the database's.
    bool isEdgeFunction = false;
};

/// What the parts of `Online` share: the server, whose profile is current, and calls made in that profile's name.
class ApiClient : public QObject {
    Q_OBJECT

public:
    ApiClient(Library& library, QString folder, Options options);

    Library& library() const { return m_library; }
    const Options& options() const { return m_options; }
    Transport& transport() { return m_transport; }

    const std::optional<ServerConfig>& server() const { return m_server; }
    QString serverUrl() const { return m_server ? m_server->url() : QString(); }
    void setServer(const std::optional<ServerConfig>& server);

    qint64 profileId() const { return m_profileId; }
    /// The current profile's account link, if that is to the present server, and its session.
    const std::optional<AccountLink>& account() const { return m_account; }
    AuthSession* session() const { return m_session; }
    AuthSession& sessionOf(qint64 profileId, const AccountLink& accountLink);
    /// The name of the keyring's entry for an unfinished registration on the present server.
    QString signUpEntryName(const QString& email) const;
    /// A file in the data folder, for copies of the program to take turns by.
    QString lockPath(const QStringList& subject) const;

    /// Sends to the present server as it is. These two may answer at once.
    void send(const Request& request, const OnResponse& onResponse);
    /// Gets a token first, and a fresh one if that is rejected.
    void call(const RpcCall& call, const OnResponse& onResponse);

    /// For a call that gives nothing of interest.
    void perform(const RpcCall& what, const Done& done);
    /// Makes a value of the answer on another thread, since that may mean reading many levels.
    template <typename T>
    void fetch(const RpcCall& what, Result<T> (*read)(const QJsonValue&), const Reply<T>& reply) {
        call(what, [this, read, reply](const Response& response) {
            if (!response)
                return reply(response.error());
            const auto result = std::make_shared<Result<T>>(Error());
            inBackground([read, result, value = response.value] { *result = read(value); },
                         [this, reply, result, server = m_server] {
                             reply(server == m_server ? *result : Transport::cancelled().error());
                         });
        });
    }

signals:
    /// The server, the profile, its account or the session's state.
    void changed();

private:
    void followLibrary();
    void callOnce(const RpcCall& what, const OnResponse& onResponse);
    void sendAs(AuthSession& session, Request request, bool guestWillDo, const OnResponse& onResponse);
    void inBackground(const std::function<void()>& work, const std::function<void()>& then);

    Library& m_library;
    QString m_folder;
    Options m_options;
    Transport m_transport;
    std::optional<ServerConfig> m_server;
    qint64 m_profileId = 0;
    std::optional<AccountLink> m_account;
    AuthSession* m_session = nullptr;
    /// By server and name. They outlive a change of profile or server, so that a refresh under way is stored and a
    /// sign-in that has no keyring lasts.
    std::map<std::pair<QString, QString>, std::unique_ptr<AuthSession>> m_sessions;
};

} // namespace lc::online
