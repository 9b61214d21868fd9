#include "core/race/room_watcher.h"
#include "tests/core/race/race_rig.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

/// A room that a program runs, as a club does.
struct ManagedRig : RaceRig {
    ManagedRig() : opened(server.hostManaged(QHostAddress::LocalHost, 0)) {}

    race::Client& joinAsAnyone(const QString& name) { return join(name, room(server.roomName())); }
    race::Client& joinAs(const QString& person, const QString& nickname) {
        return join("Typed", room(server.personalRoomName(person, nickname)));
    }
    QStringList names() const {
        QStringList all;
        for (const race::Player& player : server.roomState().standings)
            all.append(player.name);
        return all;
    }

    Status opened;
};

} // namespace

class RaceManagedTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheProgramRunsTheRoom() {
        ManagedRig rig;
        QVERIFY(rig.opened);
        race::RoomWatcher watcher;
        connect(&rig.server, &race::Server::roomChanged, this,
                [&](const race::RoomState& state) { watcher.update(state, rig.now); });
        rig.joinAsAnyone("Bo");
        race::Client& ada = rig.joinAsAnyone("Ada");
        QCOMPARE(ada.leaderId(), 0);
        // Its leaving comes after its requests, so they have been dealt with by then.
        race::Client& pushy = rig.joinAsAnyone("Pushy");
        pushy.setNextMazeSize(9);
        pushy.start();
        pushy.leave();
        QVERIFY(comesTrue([&] { return rig.names().size() == 2; }));
        QCOMPARE(watcher.state().phase, race::Phase::Lobby);
        QCOMPARE(watcher.state().nextMazeSize, race::defaultMazeSize);

        rig.server.setNextMazeSize(3);
        rig.server.startRace();
        rig.skip(watcher.state().msLeft);
        QVERIFY(comesTrue([&] { return ada.phase() == race::Phase::Running; }));
        QVERIFY(ada.maze().size() == 3 && ada.maze() == watcher.state().maze);
        QVERIFY(rig.runHome(ada));
        QCOMPARE(rig.names(), QStringList({"Ada", "Bo"}));
        QCOMPARE(watcher.state().lastResult, ada.lastResult());
        QCOMPARE(watcher.runners(rig.now).size(), 2);

        rig.server.returnToLobby();
        QVERIFY(comesTrue([&] { return ada.phase() == race::Phase::Lobby; }));
        rig.skip(60'000);
        QCOMPARE(watcher.state().round, 1);
        rig.server.disconnect(this);
    }

    void theRoomOutlastsItsPlayersAndHasNoOtherName() {
        ManagedRig rig;
        QCOMPARE(rig.join("Ada", rig.room("hall")).reason(), race::Reason::NoSuchRoom);
        rig.server.setNextMazeSize(1000);
        rig.joinAsAnyone("Ada").leave();
        QVERIFY(comesTrue([&] { return rig.connectionCount() == 0; }));
        QCOMPARE(rig.joinAsAnyone("Bo").nextMazeSize(), race::maxMazeSize);
    }

    void aPersonHasOnePlaceUnderTheNameThatTheProgramGives() {
        ManagedRig rig;
        const race::Client& first = rig.joinAs("7", "Ada");
        const race::Client& second = rig.joinAs("7", "Ada");
        QVERIFY(comesTrue([&] { return first.reason() == race::Reason::Replaced; }));
        QCOMPARE(second.ownId(), first.ownId());
        rig.joinAsAnyone("ada");
        QCOMPARE(rig.names(), QStringList({"Ada", "ada 2"}));

        QCOMPARE(rig.server.personalRoomName("7", "ADA"), second.invitation().room());
        QVERIFY(comesTrue([&] { return second.players().value(0).name == "ADA"; }));

        rig.server.removePerson("7");
        QVERIFY(comesTrue([&] { return second.state() == race::Client::State::Ended; }));
        QCOMPARE(rig.join("Ada", second.invitation()).reason(), race::Reason::NoSuchRoom);
        QCOMPARE(rig.names(), QStringList{"ada 2"});
    }

    void aLockKeepsOutOnlyNewStrangers() {
        ManagedRig rig;
        RaceProxy proxy(rig, rig.room(rig.server.roomName()));
        const race::Client& dropping = rig.join("Bo", proxy.invitation());
        const int id = dropping.ownId();
        rig.server.setLocked(true);
        QCOMPARE(rig.joinAsAnyone("Cy").reason(), race::Reason::RoomFull);
        QCOMPARE(rig.joinAs("7", "Ada").state(), race::Client::State::Joined);

        proxy.cut();
        QVERIFY(comesTrue([&] { return dropping.state() != race::Client::State::Joined; }));
        QVERIFY(comesTrue([&] { return dropping.state() == race::Client::State::Joined; }));
        QCOMPARE(dropping.ownId(), id);

        rig.server.setLocked(false);
        QCOMPARE(rig.joinAsAnyone("Cy").state(), race::Client::State::Joined);
    }
};

LC_TEST_SUITE(RaceManagedTest)

} // namespace lc::test

#include "race_managed_test.moc"
