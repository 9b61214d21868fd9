#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

namespace lc::test {

class PlatformerRulesTest : public QObject {
    Q_OBJECT

    using Run = platformer::Run;
    using Event = platformer::Event;

private slots:
    void eachAthleticJumpHasItsHeight_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<double>("factor");
        QTest::newRow("plain") << QByteArray() << 1.0;
        QTest::newRow("dumbbell") << QByteArray("collectibles: [{x: 100, y: 680, type: 'dumbbell'}, {x: 900, y: 9}]")
                                  << 1.25;
    }

    void eachAthleticJumpHasItsHeight() {
        QFETCH(QByteArray, members);
        QFETCH(double, factor);
        Run run = runOn(flatLevel(members));
        for (const int height : {120, 140, 160, 0}) {
            hold(run, "", 1);
            QVERIFY(std::abs(riseWhile(run, "J") - height * factor) < 0.05);
        }
        QVERIFY(!hold(run, "J", 120).contains(Event{Event::Jumped, 1}));
        hold(run, "", 1);
        QCOMPARE(hold(run, "J", 1), QList{(Event{Event::Jumped, 1})});
    }

    void theDumbbellLastsEightSeconds() {
        Run run = runOn(flatLevel("collectibles: [{x: 100, y: 680, type: 'dumbbell'}, {x: 900, y: 9}]"));
        QCOMPARE(hold(run, "", 480), (QList<Event>{{Event::Collected, 0}, {Event::EffectBegan}}));
        Run late = run;
        QCOMPARE(qRound(riseWhile(run, "J")), 150);
        hold(late, "", 1);
        QCOMPARE(qRound(riseWhile(late, "J")), 120);
    }

    void lettingGoHalvesTheRiseOnce() {
        Run run = runOn(flatLevel());
        hold(run, "RJ", 3);
        const int speed = run.state().fallSpeed;
        hold(run, "R", 2);
        QCOMPARE(run.state().fallSpeed, speed / 2 + 2 * 1250);
        hold(run, "R", 55);
        QCOMPARE(run.player().centre().x(), 350 * platformer::unitsPerPixel);
    }

    void aLedgeGivesNineTicksOfGrace() {
        Run run = runOn(
            platformerOfText("{playerStart: {x: 100, y: 200}, platforms: [{x: 90, y: 220, width: 40, height: 20}]}"));
        while (run.state().isGrounded)
            hold(run, "R", 1);
        hold(run, "", 8);
        Run late = run;
        QCOMPARE(hold(run, "J", 1), QList{(Event{Event::Jumped, 1})});
        hold(late, "", 1);
        QCOMPARE(hold(late, "J", 1), QList{(Event{Event::Jumped, 2})});
        hold(late, "", 200);
        QCOMPARE(late.state().death, platformer::Death::Fell);
    }

    void aPressIsKeptForSixTicks() {
        Run run = runOn(flatLevel());
        for (const char* action : {"J", "", "J", "", "J"})
            hold(run, action, 4);
        QList<Run> before;
        while (!run.state().isGrounded) {
            before.prepend(run);
            hold(run, "", 1);
        }
        QVERIFY(hold(before[5], "J", 20).contains(Event{Event::Jumped, 1}));
        QVERIFY(!hold(before[6], "J", 20).contains(Event{Event::Jumped, 1}));
    }

    void lavaTurnsAtWallsAndDripsAgain() {
        const Run run = runOn(platformerOfText("#.=.#v|\n......#\n@....#o"));
        const std::vector<platformer::MovingLava>& flows = run.compiled().movingLava();
        const auto placeAt = [&](int lava, int tick) { return platformer::inTiles(flows[lava].boxAt(tick)).topLeft(); };
        QCOMPARE(placeAt(0, 15), QPointF(2.5, 0));
        QCOMPARE(placeAt(0, 31), QPointF(3, 0));
        QCOMPARE(placeAt(0, 91), QPointF(1, 0));
        QCOMPARE(placeAt(0, 122), QPointF(2, 0));
        QCOMPARE(placeAt(1, 20), QPointF(5, 1));
        QCOMPARE(placeAt(1, 21), QPointF(5, 0));
        QCOMPARE(placeAt(2, 77), QPointF(6, 0));
    }

    void aMonsterKillsUnlessItIsFallenOn() {
        Run beside = runOn(platformerOfText("........o\n.........\n@.....M..\n#########"));
        hold(beside, "", 15);
        QCOMPARE(beside.monster(0).left, 5 * platformer::unitsPerTile);
        hold(beside, "", 100);
        QCOMPARE(beside.state().death, platformer::Death::Monster);
        for (const int drop : {3, 400}) {
            Run above = runOn(platformerOfText("..o\n@..\n" + QByteArray("...\n").repeated(drop) + "M..\n###"));
            QVERIFY(hold(above, "", 400).contains(Event{Event::Stomped, 0}));
            QVERIFY(!above.isOver());
        }
    }

    void noFallIsFastEnoughToSkipLava() {
        for (int drop = 490; drop < 496; ++drop) {
            Run run = runOn(
                platformerOfText("..o\n@..\n" + QByteArray("...\n").repeated(drop) + "+++\n...\n...\n...\n...\n###"));
            hold(run, "", 500);
            QCOMPARE(run.state().death, platformer::Death::Lava);
        }
    }

    void platformsFollowTheirMovements() {
        const auto offsets = [](const QByteArray& movement, const QList<int>& ticks) {
            const Run run = runOn(
                flatLevel("movingPlatforms: [{x: 500, y: 300, width: 9, height: 9, movement: {" + movement + "}}]"));
            QList<QPoint> pixels;
            for (const int tick : ticks)
                pixels.append(QPoint(run.compiled().movingPlatforms()[0].motion.offsetAt(tick)) /
                              platformer::unitsPerPixel);
            return pixels;
        };
        QCOMPARE(offsets("type: 'horizontal', distance: 100, speed: 100", {30, 60, 90, 120, 180, 210}),
                 (QList<QPoint>{{50, 0}, {100, 0}, {100, 0}, {50, 0}, {0, 0}, {50, 0}}));
        QCOMPARE(offsets("type: 'circular', distance: 100, speed: 157.08", {0, 30, 60, 120, 180, 240}),
                 (QList<QPoint>{{100, 0}, {71, 71}, {0, 100}, {-100, 0}, {0, -100}, {100, 0}}));
        QCOMPARE(offsets("type: 'path', speed: 50, pause: 0, points: [{x: 530, y: 340}, {x: 530, y: 240}]",
                         {60, 180, 240, 330}),
                 (QList<QPoint>{{30, 40}, {30, -60}, {30, -10}, {15, 20}}));
    }

    void aPlatformPushesAndThenCrushes() {
        Run run = runOn(flatLevel("movingPlatforms: [{x: 200, y: 680, width: 40, height: 40, "
                                  "movement: {type: 'horizontal', distance: -190, speed: 60}}]"));
        hold(run, "", 100);
        QCOMPARE(run.player().right, 80 * platformer::unitsPerPixel);
        QVERIFY(!run.isOver());
        hold(run, "", 100);
        QCOMPARE(run.state().death, platformer::Death::Crushed);
        QCOMPARE(run.player().left, 0);
    }

    void theGoalWaitsForEverythingAndForTheClock() {
        const QByteArray members = "collectibles: [{x: 400, y: 680, value: 35, type: 'badge', name: 'Far'}], "
                                   "completionTrigger: {x: 200, y: 680, width: 40, height: 40, "
                                   "requireAllCollectibles: true, timeLimit: 3}";
        Run run = runOn(flatLevel(members));
        QCOMPARE(hold(run, "R", 70), (QList<Event>{{Event::Collected, 0}, {Event::GoalOpened}}));
        Run late = run;
        QCOMPARE(hold(run, "L", 70), QList{Event{Event::Completed}});
        QCOMPARE(resultOf(run).score, 1000 + 35 - 2);
        hold(late, "", 200);
        QCOMPARE(late.state().death, platformer::Death::OutOfTime);
        QCOMPARE(late.tick(), 181);
        QCOMPARE(platformer::game().rules->badgesOf(flatLevel(members), {"platformer", 1, {{1, "R"}}, 70}),
                 QStringList{"Far"});
    }

    void refusesIllegalReplays() {
        const auto messageOf = [](const QList<Input>& inputs) {
            return platformer::game().rules->play(flatLevel(), {"platformer", 1, inputs}).message();
        };
        LC_VERIFY_HOLDS(messageOf({{0, "R"}}), "the first tick is 1");
        LC_VERIFY_HOLDS(messageOf({{5, "R"}, {5, ""}}), "Input 2");
        LC_VERIFY_HOLDS(messageOf({{5, "U"}}), "L, R and J");
        QCOMPARE(messageOf({{1, "JLR"}, {2, ""}}), "");
    }
};

LC_TEST_SUITE(PlatformerRulesTest);

} // namespace lc::test

#include "platformer_rules_test.moc"
