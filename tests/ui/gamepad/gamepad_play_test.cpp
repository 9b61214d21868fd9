#include "tests/support/drawn_dungeon.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/solved_level.h"
#include "tests/support/suite.h"
#include "tests/ui/gamepad/virtual_pad.h"
#include "ui/games/maze/maze_view.h"
#include "ui/games/maze/room_screen.h"
#include "ui/games/maze/solo_screen.h"
#include "ui/play/replay_page.h"

#include <QApplication>
#include <QtMath>

namespace lc::test {

/// The four games, by SDL's virtual joystick.
class GamepadPlayTest : public QObject {
    Q_OBJECT

    using Phase = PlayPage::Phase;

    static int movesIn(const PadStudio& studio) { return studio.run().figures["moves"].toInt(); }
    static QString actionsIn(const PadStudio& studio) {
        QStringList actions;
        for (const Input& input : studio.playPage().scene()->replay().inputs)
            actions.append(input.action);
        return actions.join(' ');
    }
    static void walk(const PadStudio& studio, VirtualPad& pad, const QString& moves) {
        for (const QChar move : moves) {
            pad.move(move);
            studio.pass(4);
        }
    }

private slots:
    void aPuzzleIsWonWithUndoRedoRetryAndPause() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(drawnLevel({"P...E", ".....", "....."}));
        walk(studio, pad, "RD");
        QCOMPARE(movesIn(studio), 2);
        pad.tap(padLeftShoulder);
        QCOMPARE(movesIn(studio), 1);
        pad.tap(padRightShoulder);
        QCOMPARE(movesIn(studio), 2);
        pad.tap(padStart);
        QCOMPARE(studio.playPage().phase(), Phase::Paused);
        pad.move("D");
        QCOMPARE(PadStudio::focusText(), "Start again");
        pad.tap(padB);
        QCOMPARE(studio.playPage().phase(), Phase::Running);
        QCOMPARE(movesIn(studio), 2);
        pad.tap(padBack);
        QCOMPARE(movesIn(studio), 0);
        pad.tap(padY);
        QTRY_VERIFY(studio.playPage().scene()->usedHint());
        walk(studio, pad, "RRRR");
        QVERIFY(studio.run().won());
    }

    void aPlayTestNamesTheWayBackOfTheDeviceLastUsed() {
        const PadStudio studio;
        VirtualPad pad(studio, VirtualPad::playStation);
        studio.edit(drawnLevel({"P...E", ".....", "....."}));
        Studio::press(Qt::Key_F5);
        QTRY_COMPARE(studio.playPage().phase(), Phase::Running);
        QVERIFY(studio.says("Play-test. Esc goes back to the editor."));
        walk(studio, pad, "R");
        QVERIFY(studio.says("Play-test. ○ goes back to the editor."));
        pad.tap(padB);
        QCOMPARE(studio.page(), &studio.window().editor());
    }

    void aStickThatDriftsOrWobblesMakesOneMove() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(drawnLevel({"P....", ".....", "....E"}));
        pad.tilt({0.3, 0.2});
        QVERIFY(!studio.window().preferences().usesPad());
        for (const QPointF stick : {QPointF(0.55, 0), {0.45, 0}, {0.55, 0}, {0.6, 0.7}, {0.7, 0.6}, {0, 0}})
            pad.tilt(stick);
        studio.pass(20);
        QCOMPARE(actionsIn(studio), "R");
    }

    void whatIsHeldWhenACardAppearsDoesNothingThere() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(drawnLevel({"..E.P", ".....", "....."}));
        pad.hold(padA);
        pad.hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        studio.pass(80);
        QCOMPARE(PadStudio::focusText(), "Done");
        QTest::qWait(600);
        pad.hold(padA, false);
        pad.hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
        QCOMPARE(PadStudio::focusText(), "Done");

        QVERIFY(pad.choose("Watch"));
        QCOMPARE(studio.page(), &studio.find<ReplayPage>());
        pad.tap(padB);
        QCOMPARE(studio.page(), &studio.playPage());
        pad.tap(padB);
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void upClimbsAndOnlyAButtonJumps() {
        const PadStudio studio;
        VirtualPad pad(studio);
        const Level level = drawnPlatformer({"...o#", "...H#", "...H#", "...H#", "@..H#", "#####"});
        studio.play(level);
        pad.tilt({0, -1});
        studio.pass(30);
        QVERIFY(studio.says("The clock starts when you do"));
        pad.tilt({0.7, -0.7});
        studio.pass(240);
        QVERIFY2(studio.run().won(), qPrintable(actionsIn(studio)));
        QVERIFY2(!actionsIn(studio).contains('J'), qPrintable(actionsIn(studio)));

        pad.tap(padBack);
        pad.tap(padA);
        studio.pass(5);
        LC_VERIFY_HOLDS(actionsIn(studio), "J");
    }

    void aHeldStickRunsOnAfterAPause() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(badgeWalk("Walk"));
        pad.tilt({1, 0});
        studio.pass(2);
        pad.tap(padStart);
        pad.tap(padA);
        studio.pass(200);
        QVERIFY(studio.run().won());
    }

    void aDungeonIsExploredLookedAtAndWon() {
        const PadStudio studio;
        VirtualPad pad(studio);
        const Level level = smallDungeon(41);
        studio.play(level);
        pad.tap(padA);
        studio.pass(200);
        QVERIFY(studio.run().tick > 0);
        pad.tap(padX);
        studio.pass(1);
        LC_VERIFY_HOLDS(studio.text("prompt"), "A goes there");

        const Replay win = winningRun(level);
        const int skipped = static_cast<int>(win.inputs.size()) - 12;
        studio.playPage().scene()->resume(firstTurns(win, skipped));
        for (const Input& turn : win.inputs.mid(skipped))
            walk(studio, pad, turn.action);
        QVERIFY(studio.run().won());
    }

    void aLostDungeonIsTriedAgainFromItsCard() {
        const PadStudio studio;
        VirtualPad pad(studio);
        studio.play(drawnDungeon({"#####", "#PB.#", "#####"}));
        for (int turn = 0; turn < 40 && studio.playPage().phase() == Phase::Running; ++turn)
            walk(studio, pad, "R");
        studio.pass(40);
        QCOMPARE(PadStudio::focusText(), "Try again");
        pad.tap(padA);
        QCOMPARE(studio.playPage().phase(), Phase::Running);
    }

    void aMazeIsRunByTheSticksTrueAngle() {
        const PadStudio studio;
        std::optional<VirtualPad> pad(std::in_place, studio);
        QVERIFY(pad->choose("Maze race"));
        QVERIFY(pad->choose("Endless"));
        auto& solo = studio.find<race::SoloScreen>();
        pad->tilt({0.8, 0.6});
        QVERIFY(QLineF(solo.push(), {0.8, 0.6}).length() < 0.001);
        pad->tilt({0.2, 0.1});
        QVERIFY(solo.push().isNull());

        const maze::Maze maze(maze::endlessSize(1), 1);
        QPoint pushed;
        for (int tick = 0; tick < 3000 && !studio.says("Level 1 is cleared"); ++tick) {
            const QPointF place = solo.view().runners().first().place;
            const QList<QPoint> route = maze::routeThrough(maze, {qFloor(place.x()), qFloor(place.y())}, maze.home());
            if (route.size() > 1 && std::exchange(pushed, route[1] - route[0]) != route[1] - route[0])
                pad->tilt(pushed);
            solo.ticker().pass(1.0 / maze::ticksPerSecond);
        }
        QCOMPARE(PadStudio::focusText(), "Next level");
        pad->tap(padA);
        QVERIFY(studio.says("Endless: level 2"));
        pad.reset();
        QCOMPARE(PadStudio::focusText(), "Resume");
        pad.emplace(studio);
        QVERIFY(pad->choose("Leave the maze"));
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void aRaceStartsFromTheLobbyAndUnpluggingStopsTheRunner() {
        const PadStudio studio;
        std::optional<VirtualPad> pad(std::in_place, studio);
        QVERIFY(pad->choose("Maze race"));
        QVERIFY(pad->choose("Host a race"));
        QTRY_VERIFY(studio.says("Send the invitation"));
        QVERIFY(pad->reach("Copy the invitation"));
        QVERIFY(pad->choose("Start the race"));
        QTRY_VERIFY(studio.says("Round 1"));
        const auto& room = studio.find<race::RoomScreen>();
        pad->tilt({1, 0});
        QCOMPARE(room.push(), QPointF(1, 0));
        pad->tap(padStart);
        QVERIFY(room.push().isNull());
        pad->tap(padStart);
        QCOMPARE(room.push(), QPointF(1, 0));
        pad.reset();
        QVERIFY(room.push().isNull());
        pad.emplace(studio);
        pad->tap(padB);
        QVERIFY(pad->choose("Leave the race"));
        QVERIFY(studio.page()->inherits("lc::HomePage"));
    }

    void onlyUnpluggingThePadInUsePauses() {
        const PadStudio studio;
        studio.play(drawnLevel({"P.......", "........", ".......E"}));
        std::optional<VirtualPad> pad(std::in_place, studio);
        std::optional<VirtualPad> other(std::in_place, studio, VirtualPad::nintendo);
        walk(studio, *other, "R");
        pad->hold(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        studio.pass(3);
        other.reset();
        QCOMPARE(studio.playPage().phase(), Phase::Running);
        pad.reset();
        QCOMPARE(studio.playPage().phase(), Phase::Paused);
        LC_VERIFY_HOLDS(studio.banner(), "unplugged");

        pad.emplace(studio);
        pad->tap(padStart);
        QCOMPARE(studio.banner(), "");
        studio.pass(40);
        QCOMPARE(movesIn(studio), 2);
        Studio::press(Qt::Key_Down);
        pad.reset();
        QCOMPARE(studio.playPage().phase(), Phase::Running);
    }
};

LC_TEST_SUITE(GamepadPlayTest)

} // namespace lc::test

#include "gamepad_play_test.moc"
