#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QDirIterator>

// Elsewhere the keyring is not on a bus, so a test could not have one of its own.
#ifdef Q_OS_LINUX

using namespace lc;
using namespace lc::online;
using namespace lc::test;

namespace {

class Child : public QProcess {
public:
    Child(const QProcessEnvironment& environment, const QString& program, const QStringList& arguments) {
        setProcessEnvironment(environment);
        start(program, arguments);
        if (!waitForStarted())
            qFatal("Cannot start %s", qPrintable(program));
    }
    ~Child() override {
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Child)

    void tell(const QString& line) { write(line.toUtf8() + '\n'); }
    QString response() {
        const bool hasAnswered = eventually([&] { return canReadLine() || state() == NotRunning; }) && canReadLine();
        return hasAnswered ? QString::fromUtf8(readLine()).trimmed() : "No answer: " + readAllStandardError();
    }
    QString ask(const QString& line) {
        tell(line);
        return response();
    }
};

/// A home folder and a session bus that nothing else knows of, and on which nothing starts by itself.
class Desktop {
public:
    explicit Desktop(const ServerConfig& server) {
        m_environment.insert("PATH", qEnvironmentVariable("PATH"));
        m_environment.insert("LC_ALL", "C.UTF-8");
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "LC_TEST_HOME"})
            m_environment.insert(name, m_home.path());
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", busAddress());
        m_environment.insert("DBUS_SYSTEM_BUS_ADDRESS", busAddress() + "-none");
        m_environment.insert("LEVELCRAFTER_SUPABASE_URL", server.url());
        m_environment.insert("LEVELCRAFTER_SUPABASE_KEY", server.key());
    }

    void startBus() {
        const QString rules = R"(<busconfig><type>session</type><listen>%1</listen><policy context="default">
            <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)";
        must(saveBytes(m_home.filePath("bus.conf"), rules.arg(busAddress()).toUtf8()));
        m_bus = std::make_unique<Child>(
            m_environment, "dbus-daemon",
            QStringList{"--nofork", "--print-address", "--config-file=" + m_home.filePath("bus.conf")});
        if (const QString address = m_bus->response(); !address.startsWith(busAddress()))
            qFatal("dbus-daemon: %s", qPrintable(address));
    }

    void startKeyring() {
        m_keyring = std::make_unique<Child>(m_environment, "gnome-keyring-daemon",
                                            QStringList{"--foreground", "--unlock", "--components=secrets"});
        m_keyring->write("a test's password");
        m_keyring->closeWriteChannel();
        if (!eventually([&] { return entries() >= 0; }))
            qFatal("gnome-keyring-daemon: %s", m_keyring->readAllStandardError().constData());
    }
    void stopKeyring() { m_keyring.reset(); }

    /// -1 while there is no keyring.
    int entries() const {
        Child query(m_environment, "dbus-send",
                    {"--session", "--print-reply", "--dest=org.freedesktop.secrets",
                     "/org/freedesktop/secrets/collection/login", "org.freedesktop.DBus.Properties.Get",
                     "string:org.freedesktop.Secret.Collection", "string:Items"});
        return query.waitForFinished() && query.exitCode() == 0 ? query.readAll().count("object path") : -1;
    }

    std::unique_ptr<Child> startCopy() const {
        return std::make_unique<Child>(m_environment, QCoreApplication::applicationDirPath() + "/online_copy",
                                       QStringList{m_home.filePath("data")});
    }

    QStringList filesHolding(const QString& text) const {
        QStringList found;
        for (QDirIterator files(m_home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (contentsOf(files.next()).contains(text.toUtf8()))
                found.append(files.fileName());
        }
        return found;
    }

private:
    QString busAddress() const { return "unix:path=" + m_home.filePath("bus"); }

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    std::unique_ptr<Child> m_bus;
    std::unique_ptr<Child> m_keyring;
};

} // namespace

class OnlineKeyringTest : public QObject {
    Q_OBJECT

    Backend m_backend;

    QString newestToken() {
        return m_backend.sql("select token from auth.refresh_tokens order by created_at desc limit 1")
            .at(0)["token"]
            .toString("none");
    }

private slots:
    void initTestCase() { const Computer registered(m_backend.server(), "Ada"); }

    void aSignInOutlastsTheProgramAndTheKeyringsDaemon() {
        Desktop desktop(m_backend.server());
        desktop.startBus();
        desktop.startKeyring();
        QCOMPARE(desktop.startCopy()->ask("login Ada"), "remembered");
        QCOMPARE(desktop.entries(), 1);
        desktop.stopKeyring();
        QCOMPARE(desktop.startCopy()->ask("state"), "needs login");
        desktop.startKeyring();
        QCOMPARE(desktop.startCopy()->ask("profile"), "remembered");
        QCOMPARE(desktop.startCopy()->ask("profile"), "remembered");
        QCOMPARE(desktop.filesHolding("ada@example.com"), {"library.sqlite"});
        QCOMPARE(desktop.filesHolding(newestToken()), QStringList());

        QCOMPARE(desktop.startCopy()->ask("logout"), "signed out");
        QCOMPARE(desktop.entries(), 0);
    }

    void copiesNeverSpendATokenTwiceNorSendARunTwice() {
        Computer author(m_backend.server(), "Author");
        const QString id = author.publish(room("Room")).second;
        Proxy proxy(m_backend.server());
        Desktop desktop(proxy.server());
        desktop.startBus();
        desktop.startKeyring();
        QCOMPARE(desktop.startCopy()->ask("login Ada"), "remembered");

        // Each has read the same token, and has no access token yet.
        const std::array copies{desktop.startCopy(), desktop.startCopy(), desktop.startCopy()};
        for (const auto& copy : copies)
            QCOMPARE(copy->ask("state"), "remembered");
        for (const auto& copy : copies)
            copy->tell("win " + id);
        for (const auto& copy : copies)
            QCOMPARE(copy->response(), "remembered");

        QSet<QString> spent;
        for (const SeenRequest& refresh : proxy.seen("refresh_token"))
            spent.insert(refresh.body["refresh_token"].toString());
        QCOMPARE(spent.size(), 3);
        QCOMPARE(proxy.seen("refresh_token").size(), 3);
        QCOMPARE(proxy.seen("record_completed_run").size(), 30);
        QCOMPARE(m_backend.number("select count(*) from play_sessions"), 30);
    }

    void aCopyThatDiesWhileRefreshingLeavesNoLock() {
        Proxy proxy(m_backend.server());
        Desktop desktop(proxy.server());
        desktop.startBus();
        desktop.startKeyring();
        QCOMPARE(desktop.startCopy()->ask("login Ada"), "remembered");
        proxy.set("refresh_token", {Fault::Hold});
        auto doomed = desktop.startCopy();
        doomed->tell("profile");
        QVERIFY(eventually([&] { return proxy.held() == 1; }));
        doomed.reset();
        proxy.set("refresh_token", {});
        QCOMPARE(desktop.startCopy()->ask("profile"), "remembered");
    }

    void withNoKeyringASignInLastsUntilExit_data() {
        QTest::addColumn<bool>("hasBus");
        QTest::newRow("a bus without one") << true;
        QTest::newRow("no bus") << false;
    }
    void withNoKeyringASignInLastsUntilExit() {
        QFETCH(bool, hasBus);
        Desktop desktop(m_backend.server());
        if (hasBus)
            desktop.startBus();
        auto copy = desktop.startCopy();
        QCOMPARE(copy->ask("login Ada"), "until exit");
        QCOMPARE(copy->ask("profile"), "until exit");
        QCOMPARE(desktop.filesHolding(newestToken()), QStringList());
        copy = desktop.startCopy();
        QCOMPARE(copy->ask("state"), "needs login");
        QCOMPARE(copy->ask("logout"), "signed out");
    }
};

LC_TEST_SUITE(OnlineKeyringTest)
#include "online_keyring_test.moc"

#endif
