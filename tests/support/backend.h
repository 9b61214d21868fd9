#pragma once

#include "core/online/online.h"
#include "tests/support/stocked_library.h"

#include <QJsonArray>
#include <QProcess>

/// What the tests of online play stand on. Whatever goes wrong in setting one up is fatal, so that none is skipped.
namespace lc::test {

/// Runs the event loop until the condition holds. False if it does not within half a minute.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Makes a call whose last two parameters are a context and a callback, and waits for what the callback is given:
/// `await(online.account(), &Account::logIn, email, password)`.
template <typename Part, typename... Parameters, typename... Arguments>
auto await(Part& part, void (Part::*call)(Parameters...), const Arguments&... arguments) {
    using Callback = std::tuple_element_t<sizeof...(Parameters) - 1, std::tuple<Parameters...>>;
    return [&]<typename Outcome>(std::function<void(const Outcome&)> callback) {
        QObject context;
        Outcome outcome = Error();
        bool isAnswered = false;
        callback = [&](const Outcome& given) {
            outcome = given;
            isAnswered = true;
        };
        (part.*call)(arguments..., &context, callback);
        if (isAnswered)
            qFatal("A callback was called from within its call");
        return eventually([&] { return isAnswered; }) ? outcome : Outcome(Error{"The call was never answered."});
    }(Callback());
}

inline void must(const Status& status) {
    if (!status)
        qFatal("%s", qPrintable(status.message()));
}

/// Waits for a line of JSON from one of the tests' scripts.
QJsonObject nextJsonLine(QProcess& script);

struct BackendSettings {
    /// For the constructor: the database is as released before the server replayed every game.
    bool isFromBeforeChecks = false;
    bool confirmsEmail = false;
    int tokenSeconds = 3600;
    /// These three are for `Backend::start`. packaging/supabase/local/api.mjs describes them.
    int mailSeconds = 0;
    int refillMs = 0;
    int clockAheadSeconds = 0;
};

/// A throwaway PostgreSQL and API on loopback, with the migrations applied. It takes seconds to start, so make one for
/// a whole suite.
class Backend {
public:
    explicit Backend(BackendSettings settings = {});
    ~Backend();
    Q_DISABLE_COPY_MOVE(Backend)

    online::ServerConfig server() const { return must(online::ServerConfig::checked(m_url, m_key)); }

    /// As the operator. `$1` and so on stand for the parameters; without any, there may be several statements.
    QJsonArray sql(const QString& statement, const QJsonArray& parameters = {});
    /// The first row's only column, as a whole number.
    qint64 number(const QString& statement, const QJsonArray& parameters = {});
    /// The code last mailed to the address, or an empty one.
    QString mailedCode(const QString& email);
    int mailCount(const QString& email);

    /// Applies the migrations that are missing, and deploys or removes the Edge Function.
    void upgrade(bool hasFunction);
    /// The API drops its connections and its port.
    void stop();
    /// Starts or restarts the API at the same address. Data and sessions stay.
    void start(BackendSettings settings = {});

private:
    QJsonObject ask(const QJsonObject& command);

    QProcess m_launcher;
    QString m_url;
    QString m_key;
};

/// Stands for the system's keyring, which no test may touch.
class MemoryKeyring : public online::Keyring {
public:
    void read(const QString& name, online::Reply<QString> reply) override;
    void write(const QString& name, const QString& secret, online::Done done) override;
    void remove(const QString& name, online::Done done) override;

    QHash<QString, QString> secrets;
    bool isBroken = false;
    int uses = 0;

private:
    Status use();

    QObject m_calls;
};

/// One computer: a library, a keyring, and an `Online` that hardly waits between tries.
class Computer {
public:
    static constexpr auto password = "correct horse battery";
    static QString emailOf(const QString& username) { return username.toLower() + "@example.com"; }

    explicit Computer(const std::optional<online::ServerConfig>& server = {});
    /// Registers, on a backend that confirms no email.
    Computer(const online::ServerConfig& server, const QString& username);

    /// As after quitting and starting again, on the same server.
    void restart();
    void logIn(const QString& username);
    /// Saves the level, wins it in a play-test with `moves`, and publishes it. Gives the local and the online id.
    std::pair<QString, QString> publish(const Level& level, const QString& moves = "RRRR");
    /// Waits until nothing is left in the outbox.
    [[nodiscard]] bool hasSentAll();
    /// Wins and lost attempts.
    qsizetype waitingRuns();
    std::optional<OnlineRevisionId> boardOfLevel(const QString& levelId);

    online::Account& account() const { return online->account(); }
    online::Community& community() const { return online->community(); }
    online::LevelTransfers& sharing() const { return online->sharing(); }
    online::Outbox& outbox() const { return online->outbox(); }

    TestLibrary library;
    std::shared_ptr<MemoryKeyring> keyring = std::make_shared<MemoryKeyring>();
    /// Read at `restart`.
    online::Options options{.keyring = keyring,
                            .firstBackoff = std::chrono::milliseconds(10),
                            .longestBackoff = std::chrono::milliseconds(100),
                            .signInPause = std::chrono::milliseconds(5)};
    std::unique_ptr<Online> online;
};

} // namespace lc::test
