#include "core/online/response.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QJsonDocument>
#include <QSslConfiguration>

using namespace lc;
using namespace lc::online;
using namespace lc::test;
using namespace std::chrono_literals;

namespace {

/// Runs tests/backend/http2_proxy.mjs, and has this program trust it meanwhile.
class Http2Proxy {
public:
    explicit Http2Proxy(const ServerConfig& backend) : m_key(backend.key()) {
        m_process.setWorkingDirectory(QString::fromUtf8(LC_SOURCE_DIR));
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("node", {"tests/backend/http2_proxy.mjs", backend.url()});
        const QJsonObject address = nextJsonLine(m_process);
        m_url = address["url"].toString();
        QSslConfiguration trusting = m_usual;
        trusting.setCaCertificates({QSslCertificate(address["certificate"].toString().toLatin1())});
        QSslConfiguration::setDefaultConfiguration(trusting);
    }
    ~Http2Proxy() {
        QSslConfiguration::setDefaultConfiguration(m_usual);
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Http2Proxy)

    ServerConfig server() const { return must(ServerConfig::checked(m_url, m_key)); }
    /// Gives how many connections there have been.
    int silenceOpenConnections() {
        m_process.write("\n");
        return nextJsonLine(m_process)["connections"].toInt();
    }

private:
    QSslConfiguration m_usual = QSslConfiguration::defaultConfiguration();
    QProcess m_process;
    QString m_url;
    QString m_key;
};

} // namespace

/// What a hosted project and the way to it do to a player who is signed in.
class OnlineHostedTest : public QObject {
    Q_OBJECT

    Backend m_backend;

    static UploadStatus deliveryOf(Computer& computer, const RunEntry& run) {
        return must(computer.library.runs().load(run.id)).entry.delivery;
    }
    static bool outboxSays(const Computer& computer, const char* words) {
        return eventually([&] { return computer.outbox().status().error.contains(words); });
    }
    void setReadOnly(bool isReadOnly) {
        m_backend.sql(QString("alter system set default_transaction_read_only = %1").arg(isReadOnly ? "on" : "off"));
        m_backend.sql("select pg_reload_conf()");
        QVERIFY(eventually([&] {
            return m_backend.number("select current_setting('transaction_read_only')::bool::int") ==
                   (isReadOnly ? 1 : 0);
        }));
    }

private slots:
    void callsRecoverAfterAnHttp2ConnectionGoesSilent() {
        Http2Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Roamer");
        computer.options.timeout = 3s;
        computer.restart();
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        const int connections = proxy.silenceOpenConnections();
        LC_VERIFY_REFUSED(await(computer.account(), &Account::profile), "did not answer in time");
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
        QCOMPARE(proxy.silenceOpenConnections(), connections + 1);
    }

    void errorsKeepTheirWordsOverHttp2() {
        const Http2Proxy proxy(m_backend.server());
        m_backend.start({.clockAheadSeconds = 3600});
        const auto restore = qScopeGuard([&] { m_backend.start(); });
        const Computer computer(proxy.server(), "Secure");
        LC_VERIFY_REFUSED(await(computer.account(), &Account::profile), "clocks disagree");
        LC_VERIFY_REFUSED(await(computer.account(), &Account::logIn, "secure@example.com", "no"), "password is wrong");
        const ServerConfig wrongKey = must(ServerConfig::checked(proxy.server().url(), "sb_publishable_wrong"));
        LC_VERIFY_REFUSED(await(*computer.online, &Online::test, wrongKey), "key that is given in Settings");
    }

    void aFailedCallCutsOffNoOther() {
        Proxy proxy(m_backend.server());
        const Computer computer(proxy.server(), "Patient");
        proxy.set("my_profile", {Fault::Hold});
        std::optional<Status> outcome;
        computer.account().profile(this, [&](const Result<MyProfile>& profile) { outcome = profile.status(); });
        QVERIFY(eventually([&] { return proxy.held() == 1; }));
        proxy.set("browse_levels", {Fault::DropBefore});
        QVERIFY(!await(computer.community(), &Community::browse, LevelQuery(), Paging()));
        LC_VERIFY_OK(await(computer.community(), &Community::globalBoard, 0, 10));
        proxy.release();
        QVERIFY(eventually([&] { return outcome.has_value(); }));
        LC_VERIFY_OK(outcome.value_or(Error()));
    }

    void onlyOurRefusalsAnd413AreFinal() {
        const QByteArrayList bodies{"",
                                    R"({"code":"25006","message":"cannot execute UPDATE in a read-only transaction"})",
                                    R"({"code":"22P05","message":"unsupported Unicode escape sequence"})",
                                    R"({"code":"replay_too_long","message":"From someone else"})",
                                    R"({"error_code":"invalid_credentials","msg":"Invalid login credentials"})",
                                    R"({"refused":"not_a_win","message":"No"})"};
        for (int status = 300; status < 600; ++status) {
            for (const QByteArray& body : bodies)
                QCOMPARE(parseResponse(status, body).kind == ResponseKind::Refused, status == 413);
        }
        QCOMPARE(parseResponse(200, bodies.last()).kind, ResponseKind::Refused);
    }

    void aReadOnlyProjectLosesNoWinAndLogsNobodyOut() {
        Computer computer(m_backend.server(), "Stuck");
        const QString levelId = computer.publish(room("Room")).first;
        setReadOnly(true);
        auto restore = qScopeGuard([&] { setReadOnly(false); });
        const RunEntry run = computer.library.play(levelId, "RRRR").run.value_or(RunEntry());
        QVERIFY(outboxSays(computer, "cannot store anything"));
        // The refresh after a restart has to write too.
        computer.restart();
        QVERIFY(outboxSays(computer, "having trouble"));
        QVERIFY(computer.account().isSignedIn());
        QCOMPARE(deliveryOf(computer, run), UploadStatus::Waiting);

        restore.dismiss();
        setReadOnly(false);
        QVERIFY(computer.hasSentAll());
        QCOMPARE(deliveryOf(computer, run), UploadStatus::Sent);
    }

    void winsThatAnEarlierVersionRefusedForNoFaultOfTheirsAreSent() {
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Wronged");
        const QString levelId = computer.publish(room("Room")).first;
        const ServerConfig server = proxy.server();
        computer.online->setServer({});
        const QStringList reasons{"The server refused: cannot execute DELETE in a read-only transaction",
                                  "Der Server hat abgelehnt: cannot execute", "El servidor lo rechazó: cannot execute",
                                  "This account has been banned."};
        QList<RunEntry> runs;
        for (const QString& reason : reasons) {
            runs.append(computer.library.play(levelId, "RRRR").run.value_or(RunEntry()));
            const AccountLink account = computer.library.accountLink().value_or(AccountLink());
            must(computer.library.outboxStore().mark(must(computer.library.outboxStore().waiting(account)).first().id,
                                                     UploadStatus::Refused, reason));
        }
        must(computer.library.open(computer.library.folder()));
        computer.online->setServer(server);
        QVERIFY(computer.hasSentAll());
        for (const RunEntry& run : runs)
            QCOMPARE(deliveryOf(computer, run), run.id == runs.last().id ? UploadStatus::Refused : UploadStatus::Sent);
        QCOMPARE(proxy.seen("record_completed_run").size(), 3);
    }

    void aRefreshThatFailsForNoKnownReasonLogsNobodyOut() {
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Busy");
        for (const int status : {409, 400, 422}) {
            proxy.set("refresh_token", Fault::reply(status, R"({"error_code":"conflict","msg":"Too many at once"})"));
            computer.restart();
            QVERIFY(!await(computer.account(), &Account::profile));
            QVERIFY(computer.account().isSignedIn());
        }
        proxy.set("refresh_token", {});
        computer.restart();
        LC_VERIFY_OK(await(computer.account(), &Account::profile));
    }

    void aTokenFromTheFutureIsKeptUntilItsTime() {
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), "Early");
        const QString levelId = computer.publish(room("Room")).first;
        m_backend.start({.clockAheadSeconds = 3600});
        computer.logIn("Early");
        const RunEntry run = computer.library.play(levelId, "RRRR").run.value_or(RunEntry());
        const bool saysSo = outboxSays(computer, "clocks disagree");
        const qsizetype refreshes = proxy.seen("refresh_token").size();
        m_backend.start({.clockAheadSeconds = 2});
        const auto restore = qScopeGuard([&] { m_backend.start(); });
        QVERIFY(saysSo && computer.account().isSignedIn());
        QCOMPARE(refreshes, 0);

        computer.options.signInPause = 100ms;
        computer.restart();
        QVERIFY(computer.hasSentAll());
        QCOMPARE(deliveryOf(computer, run), UploadStatus::Sent);
        LC_VERIFY_OK(await(computer.account(), &Account::deleteAccount, Computer::password));
    }
};

LC_TEST_SUITE(OnlineHostedTest)
#include "online_hosted_test.moc"
