#include "core/games/platformer/rules/terrain.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace lc::test {

/// Each test runs under both physics.
class PlatformerPiecesTest : public QObject {
    Q_OBJECT

    using Run = platformer::Run;
    using Event = platformer::Event;
    static constexpr int tile = platformer::unitsPerTile;

    /// The rows, with open sky above them.
    static Run start(QStringList rows, int sky = 2, const QJsonObject& keys = {}) {
        QFETCH_GLOBAL(QString, physics);
        for (int row = 0; row < sky; ++row)
            rows.prepend(QString(rows.last().size(), '.'));
        return runOn(drawnPlatformer(rows, physics, keys));
    }
    static int countOf(Event::Kind kind, const QList<Event>& events) {
        return static_cast<int>(
            std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; }));
    }
    /// False if it does not come within 10 seconds.
    static bool holdUntil(Run& run, const char* action, Event::Kind kind) {
        for (int tick = 0; tick < 600; ++tick) {
            if (countOf(kind, hold(run, action, 1)) > 0)
                return true;
        }
        return false;
    }
    static const platformer::WalkerState& walkerOf(const Run& run) { return run.state().pieces->walkers.front(); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("physics");
        QTest::newRow("classic") << "classic";
        QTest::newRow("athletic") << "athletic";
    }

    void aSpringThrowsAsHighWhateverIsPressed() {
        for (const char* action : {"", "J"}) {
            Run run = start({"@..", "#S#"}, 14);
            QVERIFY(holdUntil(run, "R", Event::Sprung));
            QCOMPARE(qRound(riseWhile(run, action)), 19 * platformer::pixelsPerTile / 2);
        }
    }

    void aLedgeIsSolidOnlyFromAbove() {
        Run run = start({"---.", "....", "@-..", "####"}, 5);
        Run passing = run;
        hold(passing, "R", 60);
        QCOMPARE(passing.player().right, 4 * tile);
        hold(run, "J", 25);
        hold(run, "D", 90);
        QCOMPARE(run.player().bottom, 5 * tile);
    }

    void aCrumblingRowCanBeRunAcrossAndComesBack() {
        Run run = start({"@...........", "#%%%%%%%%%%#", "#++++++++++#"});
        Run waiting = run;
        QCOMPARE(countOf(Event::CrumbleBegan, hold(run, "R", 100)), 10);
        QVERIFY(!run.isOver());
        QVERIFY(!platformer::Terrain(run.compiled(), run.state()).isSolidAt({5, 3}));
        hold(run, "", platformer::crumbleReturnTicks);
        QVERIFY(platformer::Terrain(run.compiled(), run.state()).isSolidAt({5, 3}));

        hold(waiting, "R", 12);
        QVERIFY(holdUntil(waiting, "", Event::Died));
    }

    void aKeyOpensOneWholeDoorOfItsColour() {
        Run run = start({"....R.R.", "@rb.R.R.", "########"}, 0);
        const QList<Event> events = hold(run, "R", 120);
        QCOMPARE(countOf(Event::KeyTaken, events), 2);
        QCOMPARE(countOf(Event::DoorOpened, events), 1);
        QCOMPARE(run.player().right, 6 * tile);
        QCOMPARE(run.state().pieces->keys, (std::array{0, 1, 0}));
    }

    void aDoorOpensUnderfoot() {
        Run run = start({"@g...", "##GG#", "#...#", "#...#", "#####"});
        QVERIFY(holdUntil(run, "R", Event::DoorOpened));
        hold(run, "R", 8);
        hold(run, "", 60);
        QCOMPARE(run.player().bottom, 6 * tile);
    }

    void aSwitchActsOnceEachTimeItIsEntered() {
        Run run = start({"u..!..U.", "u@.!..U.", "########"}, 0);
        QCOMPARE(countOf(Event::Switched, hold(run, "R", 120)), 1);
        QCOMPARE(run.player().right, 8 * tile);
        QCOMPARE(countOf(Event::Switched, hold(run, "L", 120)), 1);
        QCOMPARE(run.player().left, 0);
    }

    void aBlockWaitsUntilThePlayerHasLeftIt() {
        Run run = start({"@u!..", "#####"});
        QVERIFY(holdUntil(run, "R", Event::Switched));
        hold(run, "L", 30);
        QCOMPARE(run.player().left, 0);
        hold(run, "R", 30);
        QCOMPARE(run.player().right, tile);
    }

    void aBeltCarriesAndAJumpKeepsItsSpeed() {
        Run run = start({"@...................", ">>>>>>>>>>>>>>>>>>>>"}, 6);
        hold(run, "", 60);
        QCOMPARE(run.player().left, 3 * tile);
        hold(run, "RJ", 20);
        QCOMPARE(run.player().left,
                 3 * tile + 20 * (platformer::runSpeed(run.compiled().physics()) + platformer::beltSpeed));
    }

    void iceIsSlowToStartAndToStop() {
        Run run = start({"@" + QString(29, '.'), QString(30, '~')});
        const platformer::Physics physics = run.compiled().physics();
        hold(run, "R", 10);
        QVERIFY(run.player().left < 4 * platformer::runSpeed(physics));
        hold(run, "R", 30);
        QCOMPARE(run.state().speedAcross, platformer::topIceSpeed(physics));
        const int released = run.player().left;
        hold(run, "", 120);
        QVERIFY(run.player().left > released + 5 * tile);
        QCOMPARE(run.state().speedAcross, 0);
    }

    void aLadderIsClimbedThroughAHoleAndBack() {
        QStringList rows(14, ".H.");
        rows.first() = "#H#";
        Run run = start(rows + QStringList{"@H.", "###"});
        hold(run, "R", 7);
        hold(run, "U", 60);
        const int hanging = run.player().top;
        hold(run, "", 60);
        QCOMPARE(run.player().top, hanging);
        hold(run, "U", 200);
        QCOMPARE(run.player().bottom, 2 * tile);
        QVERIFY(run.state().isGrounded);
        hold(run, "R", 3);
        hold(run, "D", 220);
        QCOMPARE(run.player().bottom, 17 * tile);
        QVERIFY(run.state().isGrounded && !run.state().isClimbing);
    }

    void thePlayerJumpsOffALadder() {
        Run run = start({".H.", ".H.", ".H.", "@H.", "###"}, 7);
        hold(run, "RU", 8);
        hold(run, "U", 10);
        QVERIFY(run.state().isClimbing);
        QVERIFY(riseWhile(run, "JU") > 110);
    }

    void spikesKillOnEveryWall() {
        for (const auto& [rows, action] : {std::pair<QStringList, const char*>{{"...", "@.^", "###"}, "R"},
                                           {{"###", "..^", "@..", "###"}, "R"},
                                           {{"#^.", "#^.", "#^@", "###"}, "L"},
                                           {{"^", ".", ".", "@", "#"}, "J"}}) {
            Run run = start(rows);
            hold(run, "", 30);
            QVERIFY(!run.isOver());
            hold(run, action, 30);
            QCOMPARE(run.state().death, platformer::Death::Spikes);
        }
    }

    void aDeathGoesBackToTheCheckpointWithItsState() {
        Run run = start({"@oCor!.^o", "#########"});
        QVERIFY(holdUntil(run, "R", Event::Respawned));
        const int tick = run.tick();
        QVERIFY(tick > 40 && !run.isOver());
        QCOMPARE(run.player().centreCell(), Point(2, 2));
        QCOMPARE(run.collectedOf(platformer::Collectible::Coin), 1);
        QVERIFY(run.state().pieces->keys[0] == 0 && !run.state().pieces->isSwitched);
        const int left = run.player().left;
        hold(run, "R", platformer::respawnWaitTicks);
        QCOMPARE(run.player().left, left);
        QVERIFY(holdUntil(run, "R", Event::Respawned));
        QCOMPARE(run.state().respawns, 2);
    }

    void aCheckpointDoesNotOutlastTheTimeLimit() {
        Run run = start({"@C.^o", "#####"}, 2, {{"completionTrigger", QJsonObject{{"timeLimit", 3}}}});
        hold(run, "R", 400);
        QCOMPARE(run.outcome(), Outcome::Died);
        QCOMPARE(run.tick(), 181);
    }

    void aMonsterAtTheCheckpointLeavesTimeToGetAway() {
        Run run = start({"@C....M..", "#########"}, 7);
        QVERIFY(holdUntil(run, "R", Event::CheckpointReached));
        QVERIFY(holdUntil(run, "", Event::Respawned));
        QCOMPARE(countOf(Event::Respawned, hold(run, "", platformer::respawnSafeTicks - 1)), 0);
    }

    void aCannonFiresOnItsBeatAndItsShotKills() {
        Run safe = start({"@#....{", "#######"});
        const QList<Event> events = hold(safe, "", 600);
        QCOMPARE(countOf(Event::Fired, events), 5);
        QCOMPARE(countOf(Event::ShotEnded, events), 5);
        Run hit = start({"}....@", "######"});
        hold(hit, "", 200);
        QCOMPARE(hit.state().death, platformer::Death::Shot);
    }

    void aShotFlipsASwitchBreaksABlockAndTakesPortals() {
        Run run = start({"@#......", "########", "}.O#O!.%"});
        QVERIFY(holdUntil(run, "", Event::Teleported));
        QVERIFY(holdUntil(run, "", Event::Switched));
        QVERIFY(holdUntil(run, "", Event::CrumbleFell));
    }

    void aShotFliesSixtyFourTiles() {
        for (const int gap : {63, 65}) {
            Run run = start({'}' + QString(gap, '.') + '@', QString(gap + 2, '#')});
            hold(run, "", 1200);
            QCOMPARE(run.isOver(), gap == 63);
        }
    }

    void landingOnAnEnemyOrAShotBounces_data() {
        QTest::addColumn<QString>("row");
        QTest::newRow("walker") << "..#w#..";
        QTest::newRow("flyer") << "..#f#..";
        QTest::newRow("shot") << "}......";
    }

    void landingOnAnEnemyOrAShotBounces() {
        QFETCH(QString, row);
        for (const auto& [action, pixels] : {std::pair("", 80), {"J", 176}}) {
            int bounces = 0;
            for (int wait = 0; wait < 120 && bounces == 0; ++wait) {
                Run run = start({"..@....", "..-....", ".......", ".......", row, "#######"}, 9);
                hold(run, "", wait);
                hold(run, "R", 9);
                hold(run, "", 10);
                for (int tick = 0; tick < 60 && !run.state().isGrounded && bounces == 0; ++tick) {
                    // Held from before the fall, so that it is no fresh press.
                    platformer::State state = run.state();
                    state.heldJump = *action != 0;
                    std::vector<Event> events;
                    const platformer::Keys keys{.jump = state.heldJump};
                    step(run.compiled(), state, keys, &events);
                    if (!events.empty() && events.back().kind == Event::Bounced) {
                        ++bounces;
                        QCOMPARE(platformer::riseOf(-state.fallSpeed, run.compiled().physics()) /
                                     platformer::unitsPerPixel,
                                 pixels);
                    }
                    hold(run, "", 1);
                }
            }
            QCOMPARE(bounces, 1);
        }
    }

    void anEnemyKillsFromTheSide() {
        for (const char* row : {"@....w", "@..f.."}) {
            Run run = start({row, "######"});
            hold(run, "", 600);
            QCOMPARE(run.state().death, platformer::Death::Monster);
        }
    }

    void aWalkerTurnsAtEdgesWallsAndDangers() {
        for (const QStringList& rows : {QStringList{"@#...w.#", "##.#####"}, {"@#^..w..", "#######."}}) {
            Run run = start(rows);
            int least = 8 * tile;
            int most = 0;
            for (int tick = 0; tick < 900; ++tick) {
                hold(run, "", 1);
                least = std::min(least, walkerOf(run).box().left);
                most = std::max(most, walkerOf(run).box().right);
            }
            QVERIFY(walkerOf(run).isAlive);
            QVERIFY(std::abs(least - 3 * tile) < tile / 5 && std::abs(most - 7 * tile) < tile / 5);
        }
    }

    void aWalkerRidesABeltIsThrownAndFlipsASwitch() {
        Run carried = start({"@#w.....", "##>>>>.#", "######+#"});
        QVERIFY(holdUntil(carried, "", Event::WalkerLost));
        QCOMPARE(walkerOf(carried).box().centreCell().x(), 6);

        QStringList shaft(8, ".#..#");
        shaft.first() = ".#!!#";
        Run thrown = start(shaft + QStringList{"@#.w#", "##S##"}, 5);
        QVERIFY(holdUntil(thrown, "", Event::Sprung));
        QVERIFY(holdUntil(thrown, "", Event::Switched));
    }

    /// Without a free platform in the level, walkers on a plain floor are moved by quicker code.
    void aPlatformOutOfReachChangesNoWalkersWay() {
        const QString air = QString(24, '.') + "wwww#+^!OUuH}";
        const QString ground = QString(20, '#') + ".S-%Uu<>~+";
        const QJsonObject platform{{"x", 240}, {"y", 16}, {"width", 32}, {"height", 16}};
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            QStringList rows{"@...........", "############"};
            for (int row = 0; row < 8; ++row) {
                const QString& signs = row % 2 == 0 ? air : ground;
                rows.append(QString());
                while (rows.last().size() < rows.first().size())
                    rows.last() += signs.at(random.below(static_cast<int>(signs.size())));
            }
            Run quick = start(rows);
            Run full = start(rows, 2, {{"platforms", QJsonArray{platform}}});
            QCOMPARE(full.compiled().platforms().size(), 1);
            for (int tick = 0; tick < 300; ++tick) {
                QCOMPARE(hold(quick, "", 1).size(), hold(full, "", 1).size());
                QVERIFY2(*quick.state().pieces == *full.state().pieces, qPrintable(rows.join('\n')));
            }
        }
    }

    void aWalkerRidesAMovingPlatform() {
        const QJsonObject lift{{"x", 112},
                               {"y", 104},
                               {"width", 96},
                               {"height", 16},
                               {"movement", QJsonObject{{"type", "vertical"}, {"distance", -64}, {"speed", 64}}}};
        Run run = start({"@#.w.", "##..."}, 2, {{"movingPlatforms", QJsonArray{lift}}});
        hold(run, "", 70);
        QCOMPARE(walkerOf(run).box().bottom, tile);
    }

    void aMonsterIsHeldByADoorUntilItOpens() {
        Run run = start({"@r..R...M.", "##########"});
        hold(run, "", 200);
        QCOMPARE(run.monster(0).left, 5 * tile);
        QVERIFY(holdUntil(run, "R", Event::DoorOpened));
        QVERIFY(holdUntil(run, "", Event::Died));
    }

    void portalsPairInReadingOrderAndKeepTheSpeed() {
        Run run = start({"@O#O.O#O.O.", "###########"});
        QCOMPARE(countOf(Event::Teleported, hold(run, "R", 120)), 2);
        QCOMPARE(run.player().right, 11 * tile);

        Run falling = start({"O", "@", ".", ".", ".", "O", "."});
        QVERIFY(holdUntil(falling, "", Event::Teleported));
        QVERIFY(falling.state().fallSpeed > tile / 5);
        QVERIFY(countOf(Event::Teleported, hold(falling, "", 600)) > 50);
        QCOMPARE(falling.state().fallSpeed, platformer::maxFallSpeed);
    }

    void onlyRulesTwoTakeTheKeysForClimbing() {
        QFETCH_GLOBAL(QString, physics);
        for (const char* row : {"@.o", "@Ho"}) {
            const Level level = drawnPlatformer({"...", row, "###"}, physics);
            const Replay replay{platformer::modeId, level.rules, {{1, "U"}}};
            QCOMPARE(static_cast<bool>(platformer::game().rules->play(level, replay)), row[1] == 'H');
        }
    }
};

LC_TEST_SUITE(PlatformerPiecesTest);

} // namespace lc::test

#include "platformer_pieces_test.moc"
