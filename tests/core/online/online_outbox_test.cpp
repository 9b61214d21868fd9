#include "core/online/api_client.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

#include <QDir>
#include <QSignalSpy>

using namespace lc;
using namespace lc::online;
using namespace lc::test;
using namespace std::chrono_literals;

class OnlineOutboxTest : public QObject {
    Q_OBJECT

    Backend m_backend;
    Computer m_author{m_backend.server(), "Author"};
    QString m_levelId;

    /// Registered, with the author's level in the library.
    struct Gamer : Computer {
        Gamer(const ServerConfig& server, const QString& onlineId)
            : Computer(server, "Gamer" + QString::number(++count)), name(account().username()),
              userId(account().userId()), level(must(await(sharing(), &LevelTransfers::download, onlineId))) {}

        RunEntry win(int pace = 4) { return library.play(level, "RRRR", pace).run.value_or(RunEntry()); }
        RunEntry now(const RunEntry& run) { return must(library.runs().load(run.id)).entry; }
        bool reportsError() const {
            return eventually([&] { return !outbox().status().error.isEmpty(); });
        }

        static inline int count = 0;
        QString name;
        QString userId;
        QString level;
    };

    qint64 storedRuns(const QString& userId) {
        return m_backend.number("select count(*) from play_sessions where user_id::text = $1", {userId});
    }

private slots:
    void initTestCase() { m_levelId = m_author.publish(room("Room")).second; }

    void aWinAndALossReachTheServer() {
        const QString id = m_author.publish(room("Counted", 1)).second;
        Gamer gamer(m_backend.server(), id);
        const QSignalSpy deliveries(&gamer.outbox(), &Outbox::delivered);
        const QSignalSpy changes(&gamer.outbox(), &Outbox::statusChanged);
        gamer.library.play(gamer.level, "DD");
        gamer.library.play(gamer.level, "R");
        const RunEntry run = gamer.win();
        QCOMPARE(run.delivery, UploadStatus::Waiting);
        gamer.library.settle();
        QCOMPARE(gamer.outbox().status().waiting, 1);
        QCOMPARE(gamer.waitingRuns(), 3);
        QVERIFY(!changes.isEmpty());

        QVERIFY(gamer.hasSentAll());
        QCOMPARE(gamer.now(run).delivery, UploadStatus::Sent);
        QCOMPARE(deliveries.size(), 1);
        QCOMPARE(deliveries.first().first().toLongLong(), run.id);
        const LevelStats stats = must(await(m_author.community(), &Community::myLevelStats, id));
        QCOMPARE(QList({stats.plays, stats.clears, stats.deaths, stats.abandoned, stats.players}),
                 QList({3, 1, 1, 1, 1}));
        QCOMPARE(stats.deathCells, QList<DeathCount>({{{0, 2}, 1}}));
    }

    void aFaultLosesNoRunAndDoublesNone_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<bool>("isStored");
        QTest::newRow("dropped before the commit") << Fault{Fault::DropBefore} << false;
        QTest::newRow("dropped after the commit") << Fault{Fault::DropAfter} << true;
        QTest::newRow("cut short") << Fault{Fault::CutShort} << true;
        QTest::newRow("429") << Fault::reply(429, R"({"message":"Slow down"})") << false;
        QTest::newRow("500") << Fault::reply(500, R"({"code":"XX000","message":"Oops"})") << false;
        QTest::newRow("a hotspot's page") << Fault::reply(200, "<html>") << false;
        QTest::newRow("someone else's JSON") << Fault::reply(200, "{}") << false;
        QTest::newRow("a school's filter") << Fault::reply(403, "<html>") << false;
        QTest::newRow("not migrated") << Fault::reply(404, R"({"code":"PGRST202","message":"No"})") << false;
    }
    void aFaultLosesNoRunAndDoublesNone() {
        QFETCH(Fault, fault);
        QFETCH(bool, isStored);
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        proxy.set("record_", fault);
        const RunEntry run = gamer.win();
        gamer.library.play(gamer.level, "DD");
        QVERIFY(eventually(
            [&] { return !proxy.seen("record_attempt").isEmpty() && proxy.seen("record_comp").size() > 1; }));
        QVERIFY(gamer.reportsError());
        QCOMPARE(gamer.now(run).delivery, UploadStatus::Waiting);
        QVERIFY(eventually([&] { return storedRuns(gamer.userId) == (isStored ? 2 : 0); }));

        gamer.restart();
        proxy.set("record_", {});
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(gamer.now(run).delivery, UploadStatus::Sent);
        QCOMPARE(storedRuns(gamer.userId), 2);
    }

    void runsWaitForTheServerToComeBack() {
        Gamer gamer(m_backend.server(), m_levelId);
        m_backend.stop();
        gamer.win();
        gamer.win(5);
        const bool reportsError = gamer.reportsError();
        const int waiting = gamer.outbox().status().waiting;
        m_backend.start();
        QVERIFY(reportsError);
        QCOMPARE(waiting, 2);
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 2);
    }

    void anExpiredTokenIsRenewed() {
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        m_backend.start({.tokenSeconds = 1});
        gamer.logIn(gamer.name);
        m_backend.start();
        QTest::qWait(1100);
        const qsizetype refreshes = proxy.seen("refresh_token").size();
        gamer.win();
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(proxy.seen("refresh_token").size(), refreshes + 1);
        QCOMPARE(storedRuns(gamer.userId), 1);
    }

    void aTokenThatExpiresUnnoticedIsRenewed() {
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        proxy.set("record_", Fault::reply(401, R"({"code":"PGRST303","message":"JWT expired"})"));
        proxy.set("refresh_token", {Fault::Hold});
        gamer.win();
        QVERIFY(eventually([&] { return proxy.held() == 1; }));
        proxy.set("record_", {});
        proxy.release();
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 1);
    }

    void theServersLimitIsWaitedOut() {
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        m_backend.sql("update private.rate_limits set per_hour = 0 where kind = 'attempts'");
        gamer.library.play(gamer.level, "DD");
        gamer.library.play(gamer.level, "DD");
        const bool reportsError = gamer.reportsError();
        m_backend.sql("update private.rate_limits set per_hour = 1200 where kind = 'attempts'");
        QVERIFY(reportsError);
        QVERIFY(gamer.outbox().status().error.contains("too many"));

        // The server has asked for an hour, but wins have a limit of their own.
        const RunEntry run = gamer.win();
        QVERIFY(eventually([&] { return gamer.now(run).delivery == UploadStatus::Sent; }));
        QTest::qWait(2 * gamer.options.longestBackoff.count());
        QCOMPARE(proxy.seen("record_attempt").size(), 1);
        gamer.outbox().sendNow();
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 3);
    }

    void aNewRunDoesNotCutTheWaitShort() {
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        gamer.options.firstBackoff = gamer.options.longestBackoff = 1h;
        gamer.restart();
        proxy.set("record_", Fault::reply(503, ""));
        gamer.win();
        QVERIFY(gamer.reportsError());
        gamer.win(5);
        LC_VERIFY_OK(await(gamer.account(), &Account::profile));
        QCOMPARE(proxy.seen("record_").size(), 1);
    }

    void lockFilesLeftByACrashHoldNothingUp_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("damaged") << QByteArray(64, '\xff');
        QTest::newRow("of another host") << QByteArray("1\nlevelcrafter\nformer-name\n\n\n");
    }
    void lockFilesLeftByACrashHoldNothingUp() {
        QFETCH(QByteArray, contents);
        Gamer gamer(m_backend.server(), m_levelId);
        const QDir folder(gamer.library.folder());
        const QString server = m_backend.server().url();
        const ApiClient names(gamer.library, folder.path(), gamer.options);
        overwrite(names.lockPath({"outbox", server, gamer.userId}), 0, contents);
        overwrite(names.lockPath({folder.canonicalPath(), "1", server, gamer.userId}), 0, contents);

        gamer.restart();
        gamer.win();
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 1);
        // Freeing a lock removes its file, so these were the files in use.
        QVERIFY(eventually([&] { return QDir(folder.path()).entryList({"online-*.lock"}).isEmpty(); }));
    }

    void aRefusedRunKeepsItsReasonAndBlocksNothing() {
        Gamer gamer(m_backend.server(), m_levelId);
        const QSignalSpy refusals(&gamer.outbox(), &Outbox::refused);
        const RunEntry slow = gamer.win(5000);
        const RunEntry quick = gamer.win();
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(gamer.now(slow).delivery, UploadStatus::Refused);
        QVERIFY2(gamer.now(slow).refusal.contains("10 minutes"), qPrintable(gamer.now(slow).refusal));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(gamer.now(quick).delivery, UploadStatus::Sent);
        QCOMPARE(storedRuns(gamer.userId), 1);
    }

    void aRunThatAlwaysBreaksTheServerBlocksNothing() {
        Gamer gamer(m_backend.server(), m_levelId);
        m_backend.sql("create function private.crash() returns trigger language plpgsql as "
                      "  $$ begin raise sqlstate '57014'; end $$;"
                      "create trigger crash before insert on play_sessions for each row when (new.ticks > 200) "
                      "  execute function private.crash()");
        const auto restore = qScopeGuard([&] { m_backend.sql("drop function private.crash cascade"); });
        const RunEntry poison = gamer.win(100);
        const RunEntry sound = gamer.win();
        QVERIFY(eventually([&] { return gamer.now(sound).delivery == UploadStatus::Sent; }));
        QCOMPARE(gamer.now(poison).delivery, UploadStatus::Waiting);
    }

    void aRunGoesOnlyUnderTheAccountThatPlayedIt() {
        Proxy proxy(m_backend.server());
        Gamer gamer(proxy.server(), m_levelId);
        proxy.set("record_", {Fault::DropBefore});
        gamer.win();
        QVERIFY(gamer.reportsError());
        LC_VERIFY_OK(await(gamer.account(), &Account::logOut));
        proxy.set("record_", {});
        must(await(gamer.account(), &Account::signUp, "sibling@example.com", Computer::password, "Sibling"));
        QCOMPARE(must(await(gamer.outbox(), &Outbox::countEarlierRuns)), 0);
        gamer.win(5);
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.account().userId()), 1);
        QCOMPARE(storedRuns(gamer.userId), 0);

        gamer.logIn(gamer.name);
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 1);
    }

    void withNoKeyringRunsWaitForTheNextLogin() {
        Gamer gamer(m_backend.server(), m_levelId);
        gamer.keyring->isBroken = true;
        gamer.restart();
        gamer.win();
        gamer.library.settle();
        QCOMPARE(gamer.outbox().status(), OutboxStatus({.waiting = 1, .error = "Log in to send them."}));
        gamer.logIn(gamer.name);
        QVERIFY(gamer.hasSentAll());
        QCOMPARE(storedRuns(gamer.userId), 1);
    }

    void runsFromBeforeTheLoginAreOfferedAndSentOnce() {
        Gamer gamer(m_backend.server(), m_levelId);
        LC_VERIFY_OK(await(gamer.account(), &Account::logOut));
        gamer.win();
        gamer.win(5);
        const QString backup = gamer.library.folder() + "/backup";
        gamer.logIn(gamer.name);
        LC_VERIFY_OK(gamer.library.backUp(backup));
        // The second time, the restored library has forgotten that it sent them.
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(gamer.outbox().status(), OutboxStatus());
            QCOMPARE(must(await(gamer.outbox(), &Outbox::countEarlierRuns)), 2);
            LC_VERIFY_OK(await(gamer.outbox(), &Outbox::sendEarlierRuns));
            QCOMPARE(must(await(gamer.outbox(), &Outbox::countEarlierRuns)), 0);
            QVERIFY(gamer.hasSentAll());
            QCOMPARE(storedRuns(gamer.userId), 2);
            LC_VERIFY_OK(gamer.library.restore(backup));
        }
        LC_VERIFY_OK(await(gamer.outbox(), &Outbox::keepEarlierRuns));
        QCOMPARE(must(await(gamer.outbox(), &Outbox::countEarlierRuns)), 0);
        QCOMPARE(gamer.outbox().status(), OutboxStatus());
    }
};

LC_TEST_SUITE(OnlineOutboxTest)
#include "online_outbox_test.moc"
