#include "tests/support/backend.h"

#include <QJsonDocument>

namespace lc::test {

using namespace online;

namespace {

constexpr int launcherPatience = 120'000;

} // namespace

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

Backend::Backend(BackendSettings settings) {
    QStringList arguments{"tests/backend/launch.mjs", "--token-seconds", QString::number(settings.tokenSeconds)};
    if (settings.confirmsEmail)
        arguments.append("--confirm");
    if (settings.isFromBeforeChecks)
        arguments << "--last-migration=20261230000200";
    m_launcher.setWorkingDirectory(QString::fromUtf8(LC_SOURCE_DIR));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LEVELCRAFTER_SERVER", QString::fromUtf8(LC_SERVER));
    m_launcher.setProcessEnvironment(environment);
    m_launcher.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_launcher.start("node", arguments);
    const QJsonObject address = nextJsonLine(m_launcher);
    m_url = address["url"].toString();
    m_key = address["key"].toString();
}

Backend::~Backend() {
    m_launcher.closeWriteChannel();
    m_launcher.waitForFinished(launcherPatience);
}

QJsonObject nextJsonLine(QProcess& script) {
    while (!script.canReadLine()) {
        if (!script.waitForReadyRead(launcherPatience))
            qFatal("%s does not answer: %s", qPrintable(script.arguments().value(0)), qPrintable(script.errorString()));
    }
    const QJsonObject answer = QJsonDocument::fromJson(script.readLine()).object();
    if (answer.contains("error"))
        qFatal("The backend says: %s", qPrintable(answer["error"].toString()));
    return answer;
}

QJsonObject Backend::ask(const QJsonObject& command) {
    m_launcher.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n');
    return nextJsonLine(m_launcher);
}

QJsonArray Backend::sql(const QString& statement, const QJsonArray& parameters) {
    QJsonObject command{{"do", "sql"}, {"sql", statement}};
    if (!parameters.isEmpty())
        command.insert("params", parameters);
    return ask(command)["rows"].toArray();
}

qint64 Backend::number(const QString& statement, const QJsonArray& parameters) {
    const QJsonObject row = sql(statement, parameters).at(0).toObject();
    if (row.size() != 1)
        qFatal("No single value comes of: %s", qPrintable(statement));
    return row.toVariantMap().first().toLongLong();
}

QString Backend::mailedCode(const QString& email) {
    return ask({{"do", "mail"}, {"to", email}})["code"].toString();
}

int Backend::mailCount(const QString& email) {
    return ask({{"do", "mail"}, {"to", email}})["count"].toInt();
}

void Backend::upgrade(bool hasFunction) {
    ask({{"do", "start"}, {"lastMigration", ""}, {"hasFunction", hasFunction}});
}

void Backend::stop() {
    ask({{"do", "stop"}});
}

void Backend::start(BackendSettings settings) {
    ask({{"do", "start"},
         {"confirm", settings.confirmsEmail},
         {"tokenSeconds", settings.tokenSeconds},
         {"mailSeconds", settings.mailSeconds},
         {"refillMs", settings.refillMs},
         {"clockAheadSeconds", settings.clockAheadSeconds}});
}

Status MemoryKeyring::use() {
    ++uses;
    return isBroken ? Error{"There is no keyring."} : Status();
}

void MemoryKeyring::read(const QString& name, Reply<QString> reply) {
    const Status usable = use();
    guarded(&m_calls, &m_calls, std::move(reply))(usable ? Result(secrets.value(name)) : usable.error());
}

void MemoryKeyring::write(const QString& name, const QString& secret, Done done) {
    if (!isBroken)
        secrets.insert(name, secret);
    guarded(&m_calls, &m_calls, std::move(done))(use());
}

void MemoryKeyring::remove(const QString& name, Done done) {
    if (!isBroken)
        secrets.remove(name);
    guarded(&m_calls, &m_calls, std::move(done))(use());
}

Computer::Computer(const std::optional<ServerConfig>& server)
    : online(std::make_unique<Online>(library, library.folder(), options)) {
    online->setServer(server);
}

Computer::Computer(const ServerConfig& server, const QString& username) : Computer(server) {
    if (must(await(account(), &Account::signUp, emailOf(username), password, username)) != SignInStep::SignedIn)
        qFatal("The backend wants the address confirmed");
}

void Computer::restart() {
    const std::optional<ServerConfig> server = online->server();
    online.reset();
    online = std::make_unique<Online>(library, library.folder(), options);
    online->setServer(server);
    if (!eventually([&] { return account().state() != AccountState::Resuming; }))
        qFatal("The keyring does not answer");
}

void Computer::logIn(const QString& username) {
    must(await(account(), &Account::logIn, emailOf(username), password));
}

std::pair<QString, QString> Computer::publish(const Level& level, const QString& moves) {
    Attempt playTest = walk(level, library.add(level), moves);
    playTest.isPlayTest = true;
    must(library.runs().record(playTest));
    return {playTest.levelId,
            must(await(sharing(), &LevelTransfers::publish, playTest.levelId, Visibility::Public)).id};
}

bool Computer::hasSentAll() {
    return eventually([&] {
        library.settle();
        return outbox().status() == OutboxStatus() && waitingRuns() == 0;
    });
}

qsizetype Computer::waitingRuns() {
    return must(library.outboxStore().waiting(library.accountLink().value_or(AccountLink()))).size();
}

std::optional<OnlineRevisionId> Computer::boardOfLevel(const QString& levelId) {
    return sharing().boardOfHash(library.levels().entry(levelId).valueOr({}).revision, levelId);
}

} // namespace lc::test
