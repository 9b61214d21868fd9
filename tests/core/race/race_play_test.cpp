#include "tests/core/race/race_rig.h"
#include "tests/support/maze_bot.h"
#include "tests/support/suite.h"

#include <QLineF>

namespace lc::test {

using race::Client;
using race::Phase;
using race::Reason;

class RacePlayTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundHasAWinnerAndANewMazeFollows() {
        RaceRig rig;
        Client& ada = rig.join("Ada");
        Client& bo = rig.join("Bo");
        QVERIFY(ada.isLeader());
        QCOMPARE(bo.nextMazeSize(), 15);
        QVERIFY(rig.startRunning(ada, 4));
        const maze::Maze first = ada.maze();
        QVERIFY(first.size() == 4 && first == bo.maze());

        QVERIFY(rig.runHome(bo));
        QVERIFY(comesTrue([&] { return ada.phase() == Phase::Results; }));
        QCOMPARE(ada.lastResult().value_or(race::RoundResult()).winnerName, "Bo");
        QVERIFY(ada.lastResult() == bo.lastResult());
        QVERIFY(ada.standings().first() == (race::Player{bo.ownId(), "Bo", "cat", 1, true}));

        rig.skip(ada.msLeft());
        QVERIFY(comesTrue([&] { return bo.round() == 2; }));
        QCOMPARE(bo.phase(), Phase::Countdown);
        QVERIFY(bo.maze() != first);
        QCOMPARE(bo.ownPosition(), maze::startPosition);
    }

    void onlyTheLeaderStartsAndTheLeadPassesOn() {
        RaceRig rig;
        Client& ada = rig.join("Ada");
        Client& bo = rig.join("Bo");
        Client& cy = rig.join("Cy");
        cy.setNextMazeSize(9);
        cy.start();
        cy.leave();
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 2; }));
        ada.leave();
        QVERIFY(comesTrue([&] { return bo.isLeader(); }));
        QCOMPARE(bo.players().size(), 1);
        QCOMPARE(bo.phase(), Phase::Lobby);
        QCOMPARE(bo.nextMazeSize(), 15);
        bo.leave();
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 0; }));
        // The empty room was closed, so ids begin again.
        QCOMPARE(rig.join("Di").ownId(), 1);
    }

    void aLateJoinerEntersTheRoundAndRoomsAreApart() {
        RaceRig rig;
        Client& ada = rig.join("Ada");
        Client& elsewhere = rig.join("Cy", rig.room("cellar"));
        QVERIFY(rig.startRunning(ada, 3));
        rig.pass(500);
        Client& late = rig.join("ada", rig.room("HALL"));
        QCOMPARE(late.players().last().name, "ada 2");
        QCOMPARE(late.msRun(), 500);
        QVERIFY(rig.runHome(late));
        QCOMPARE(late.standings().first().id, late.ownId());
        QCOMPARE(elsewhere.players().size(), 1);
        QCOMPARE(elsewhere.phase(), Phase::Lobby);
    }

    void aRoundThatNobodyFinishesEndsInTheLobby() {
        RaceRig rig;
        Client& ada = rig.join("Ada");
        QVERIFY(rig.startRunning(ada, 10));
        QCOMPARE(ada.msLeft(), 130'000);
        rig.skip(130'000);
        QVERIFY(comesTrue([&] { return ada.phase() == Phase::Results; }));
        QVERIFY(ada.lastResult() == (race::RoundResult{1, 0, {}, 130'000}));
        rig.skip(ada.msLeft());
        QVERIFY(comesTrue([&] { return ada.phase() == Phase::Lobby; }));
    }

    void aDroppedPlayerVanishesAndTakesTheirPlaceBack() {
        RaceRig rig;
        rig.clientOptions.heartbeatMs = 100;
        rig.clientOptions.silentHeartbeats = rig.clientOptions.heartbeatsToReconnect = 300;
        Client& ada = rig.join("Ada");
        RaceProxy proxy(rig, rig.room());
        Client& bo = rig.join("Bo", proxy.invitation());
        const int id = bo.ownId();
        QVERIFY(rig.startRunning(ada, 3));
        QVERIFY(rig.runHome(bo));
        rig.skip(5000);
        rig.skip(3000);
        QVERIFY(comesTrue([&] { return bo.round() == 2 && bo.phase() == Phase::Running; }));
        bo.setStick({100, 100});
        rig.pass(100);
        bo.setStick({});
        rig.pass(500);
        const QPoint reached = bo.ownPosition();
        QVERIFY(reached != maze::startPosition);

        QList<qsizetype> runnersSeen;
        connect(&ada, &Client::playersChanged, this, [&] { runnersSeen.append(ada.runners().size()); });
        proxy.cut();
        QVERIFY(comesTrue([&] { return runnersSeen.size() == 2 && bo.runners().size() == 2; }));
        ada.disconnect(this);
        QCOMPARE(runnersSeen.first(), 1);
        QCOMPARE(bo.ownId(), id);
        QCOMPARE(bo.ownPosition(), reached);
        QVERIFY(rig.runHome(bo));
        QVERIFY(bo.standings().first() == (race::Player{id, "Bo", "cat", 2, true}));
    }

    void aDeadNetworkIsNoticedAtBothEndsAndThePlaceIsNotKeptForEver() {
        RaceRig rig({.heartbeatMs = 50, .heartbeatsToJoin = 600, .silentHeartbeats = 20});
        Client& ada = rig.join("Ada");
        RaceProxy proxy(rig, rig.room());
        rig.clientOptions = {rig.clientOptions.clock, {}, 50, 30, 5};
        Client& bo = rig.join("Bo", proxy.invitation());
        proxy.isDead = true;
        QVERIFY(comesTrue([&] { return ada.players().size() == 2 && !ada.players().last().isPresent; }));
        QVERIFY(comesTrue([&] { return bo.reason() == Reason::ConnectionLost; }));
        QCOMPARE(bo.players().size(), 2);
        rig.skip(30'000);
        QVERIFY(comesTrue([&] { return ada.players().size() == 1; }));
    }

    void guestsAreToldWhenTheHostGoesAndKeepTheStandings() {
        for (const bool stopsServer : {false, true}) {
            RaceRig rig;
            LC_VERIFY_OK(rig.server.host(0));
            QVERIFY(!rig.server.isOpenToNetwork());
            QVERIFY(rig.server.invitations() == QList{rig.server.localInvitation()});
            QCOMPARE(rig.join("Lost", rig.room("other")).reason(), Reason::NoSuchRoom);
            Client& guest = rig.join("Guest", rig.server.localInvitation());
            QVERIFY(!guest.isLeader());
            Client& host = rig.join("Host", rig.server.localInvitation(), rig.server.hostKey());
            QVERIFY(rig.startRunning(host, 2));
            QVERIFY(rig.runHome(host));
            if (stopsServer)
                rig.server.stop();
            else
                host.leave();
            QVERIFY(comesTrue([&] { return guest.state() == Client::State::Ended; }));
            QCOMPARE(guest.reason(), Reason::HostLeft);
            QCOMPARE(guest.standings().first().name, "Host");
            QCOMPARE(guest.standings().first().wins, 1);
            QVERIFY(!rig.server.isListening());
        }
    }

    void aServerThatGoesInMidRaceIsNoticed() {
        RaceRig rig;
        auto hosted = std::make_unique<race::Server>(race::ServerOptions{{}, 1, rig.clientOptions.clock});
        LC_VERIFY_OK(hosted->host(0));
        Client& host = rig.join("Host", hosted->localInvitation(), hosted->hostKey());
        Client& guest = rig.join("Guest", hosted->localInvitation());
        host.start();
        QVERIFY(comesTrue([&] { return guest.phase() == Phase::Countdown; }));
        rig.now += 3000;
        hosted->advance();
        QVERIFY(comesTrue([&] { return guest.phase() == Phase::Running; }));
        // Steps are on their way, as they are whenever someone is running.
        guest.setStick({100, 100});
        rig.pass(100);
        rig.now += 100;
        guest.runners();
        hosted.reset();
        QVERIFY(comesTrue([&] { return guest.state() == Client::State::Ended; }));
        QCOMPARE(guest.reason(), Reason::HostLeft);
        QCOMPARE(guest.players().size(), 2);
    }

    void aServerThatCrashedIsGivenUpOn() {
        RaceRig rig;
        rig.clientOptions = {rig.clientOptions.clock, {}, 20, 3000, 3000};
        auto proxy = std::make_unique<RaceProxy>(rig, rig.room());
        Client& guest = rig.join("Guest", proxy->invitation());
        proxy.reset();
        QVERIFY(comesTrue([&] { return guest.reason() == Reason::ConnectionLost; }));
        QCOMPARE(guest.standings().size(), 1);
    }

    void openingToTheNetworkKeepsTheRoomAndThePort() {
        RaceRig rig;
        LC_VERIFY_OK(rig.server.host(0));
        const race::Invitation local = rig.server.localInvitation();
        Client& host = rig.join("Host", local, rig.server.hostKey());
        LC_VERIFY_OK(rig.server.setOpenToNetwork(true));
        QVERIFY(rig.server.isOpenToNetwork());
        QCOMPARE(rig.server.invitations().first().room(), local.room());
        LC_VERIFY_OK(rig.server.setOpenToNetwork(false));
        QVERIFY(!rig.server.isOpenToNetwork());
        rig.join("Guest", local);
        QVERIFY(comesTrue([&] { return host.players().size() == 2; }));
    }

    void aTakenPortIsPassedOverByAHostAndReportedByAServer() {
        RaceRig rig;
        rig.room();
        race::Server second;
        QVERIFY(second.serve(QHostAddress::LocalHost, rig.server.port()).message().contains("Cannot listen"));
        LC_VERIFY_OK(second.host(rig.server.port()));
        QVERIFY(second.port() != rig.server.port());
    }

    void aTurnReachesTheOthersWithinTwoSnapshots() {
        RaceRig rig({.messagesPerSecond = 100'000, .bytesPerSecond = 1'000'000});
        Client& runner = rig.join("Runner");
        Client& watcher = rig.join("Watcher");
        QVERIFY(rig.startRunning(runner, 15));
        int seenY = maze::startPosition.y();
        connect(&watcher, &Client::snapshotReceived, &watcher,
                [&](const auto& places) { seenY = places.first().second.y(); });
        // Zigzags gently within the first cell, turning at each offset from the ticks and the snapshots.
        for (int turn = 0; turn < 10; ++turn) {
            runner.setStick({turn % 2 == 0 ? 10 : -10, 0});
            rig.pass(200 + 10 * turn);
            const int before = seenY;
            runner.setStick({0, turn % 2 == 0 ? 10 : -10});
            rig.pass(2 * race::snapshotMs);
            // The clock stands still here, so nothing is sent that was not already on its way.
            QVERIFY(comesTrue([&] { return seenY != before; }));
        }
    }

    void underLagTheOwnRunnerAnswersAtOnceAndOthersGlide_data() {
        QTest::addColumn<int>("delay");
        QTest::addColumn<int>("jitter");
        QTest::newRow("150 ms there and back") << 75 << 30;
        QTest::newRow("150 ms each way") << 150 << 60;
    }

    void underLagTheOwnRunnerAnswersAtOnceAndOthersGlide() {
        QFETCH(int, delay);
        QFETCH(int, jitter);
        RaceRig rig({.messagesPerSecond = 100'000, .bytesPerSecond = 1'000'000});
        RaceProxy proxy(rig, rig.room());
        Client& runner = rig.join("Runner", proxy.invitation());
        Client& watcher = rig.join("Watcher", proxy.invitation());
        QVERIFY(rig.startRunning(runner, 7));
        proxy.delayMs = delay;
        proxy.jitterMs = jitter;
        rig.eachFrame = [&] { proxy.deliver(); };
        rig.pass(1000);

        maze::MazeBot bot(runner.maze());
        QPointF own = runner.runners().last().position;
        QPointF seen = watcher.runners().first().position;
        int frames = 0;
        int stalls = 0;
        int firstSeen = 0;
        while (!maze::isHome(runner.maze(), runner.ownPosition())) {
            QVERIFY(++frames < 3000);
            runner.setStick(bot.steer(runner.ownPosition()));
            rig.pass(10);
            // At full speed a frame is 0.03 cells. The own runner does that from the first frame on.
            const QPointF ownBefore = std::exchange(own, runner.runners().last().position);
            const double ownMove = QLineF(ownBefore, own).length();
            QVERIFY2(ownMove > 0.02 && ownMove < 0.031, qPrintable(QString("%1 at %2").arg(ownMove).arg(frames)));
            const QPointF before = std::exchange(seen, watcher.runners().first().position);
            const double seenMove = QLineF(before, seen).length();
            QVERIFY2(seenMove < 0.046, qPrintable(QString::number(seenMove)));
            if (firstSeen == 0 && seenMove > 0)
                firstSeen = frames;
            stalls += firstSeen > 0 && seenMove < 0.015 ? 1 : 0;
            QVERIFY(QLineF(own, seen).length() < 2.5);
        }
        QVERIFY(firstSeen * 10 >= 2 * (delay - jitter));
        QVERIFY2(stalls * 20 < frames, qPrintable(QString("%1 of %2").arg(stalls).arg(frames)));
        rig.pass(1500);
        QCOMPARE(watcher.standings().first().wins, 1);
        QCOMPARE(watcher.runners().first().position, maze::inCells(runner.ownPosition()));
    }
};

LC_TEST_SUITE(RacePlayTest)

} // namespace lc::test

#include "race_play_test.moc"
