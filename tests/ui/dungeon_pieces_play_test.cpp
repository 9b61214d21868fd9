#include "core/engine/random.h"
#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/games/dungeon/vault/vault_generator.h"
#include "tests/ui/dungeon_scenes.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/turn_sounds.h"
#include "ui/pictures/level_painter.h"

namespace lc::test::dungeon_scenes {

class DungeonPiecesPlayTest : public QObject {
    Q_OBJECT

    static void click(DungeonScene& scene, QPoint cell) {
        scene.frame(0, 0);
        scene.pressPointer(placeOf(scene, cell));
        scene.hoverPointer({});
        pass(scene, 25);
    }
    static void tap(DungeonScene& scene, Control control) {
        scene.press(control);
        scene.release(control);
    }
    static QString promptAt(DungeonScene& scene, QPoint cell) {
        scene.frame(0, 0);
        scene.hoverPointer(placeOf(scene, cell));
        return scene.prompt({});
    }
    static int healthIn(const DungeonScene& scene) { return scene.result().figures["health"].toInt(); }

private slots:
    void everyTileHasASprite() {
        for (const TileKind& kind : dungeon::game().schema->tiles().mid(1))
            QVERIFY2(frameCount("dungeon-" + kind.id) > 0, qPrintable(kind.id));
    }

    void nothingWorksAPieceUnasked_data() {
        QTest::addColumn<QString>("piece");
        for (const char* piece : {"R", "s", "^", "O", "c", "!"})
            QTest::newRow(piece) << piece;
    }

    void nothingWorksAPieceUnasked() {
        QFETCH(const QString, piece);
        const Level corridor = drawnDungeon({"Pr." + piece + ".........O"});
        const QList<std::function<void(DungeonScene&)>> walks{[](DungeonScene& scene) {
                                                                  click(scene, {5, 0});
                                                              },
                                                              [](DungeonScene& scene) { scene.press(Control::Use); },
                                                              [](DungeonScene& scene) { scene.press(Control::Right); }};
        for (const auto& walk : walks) {
            const auto scene = sceneOf(corridor);
            for (int round = 0; round < 3; ++round) {
                walk(*scene);
                pass(*scene, 25);
                // A fresh press beside the piece would ask for it.
                if (&walk == &walks.last())
                    break;
            }
            QCOMPARE(scene->hudItems().last().title, "Red key");
            QVERIFY(scene->result().tick <= 2);
        }
        // With a way round, a walk takes it.
        const auto scene = sceneOf(drawnDungeon({"P" + piece + "..", "...."}));
        click(*scene, {2, 0});
        QCOMPARE(scene->replay().inputs, dungeonReplay("DRRU").inputs);
    }

    void aClickOnAPieceWorksIt() {
        const auto scene = sceneOf(drawnDungeon({"P.R.sXO", "r######", "######O"}));
        click(*scene, {2, 0});
        click(*scene, {2, 0});
        QCOMPARE(scene->result().tick, 1);
        click(*scene, {0, 1});
        QCOMPARE(scene->hudItems().last().title, "Red key");
        click(*scene, {2, 0});
        QCOMPARE(scene->result().cell, QPoint(2, 0));
        QCOMPARE(scene->hudItems().last().title, "Turns");
        click(*scene, {4, 0});
        // Each click on the switch underfoot steps off and on again.
        click(*scene, {4, 0});
        LC_VERIFY_HOLDS(promptAt(*scene, {5, 0}), "A switch lowers it.");
        click(*scene, {4, 0});
        click(*scene, {6, 0});
        QCOMPARE(scene->result().cell, QPoint(6, 2));
    }

    void whatCostsHealthTakesASecondClick() {
        const auto scene = sceneOf(drawnDungeon({"P..!.!", "####^#"}));
        LC_VERIFY_HOLDS(promptAt(*scene, {3, 0}), "For 20 health, you hit for 5–8, not 3–6. You would have 10");
        click(*scene, {3, 0});
        QCOMPARE(healthIn(*scene), 30);
        click(*scene, {3, 0});
        QCOMPARE(healthIn(*scene), 10);
        click(*scene, {4, 0});
        click(*scene, {4, 0});
        const int turns = scene->result().tick;
        tap(*scene, Control::Right);
        QCOMPARE(scene->result().tick, turns);
        LC_VERIFY_HOLDS(promptAt(*scene, {5, 0}), "too little health");
        click(*scene, {4, 1});
        QCOMPARE(scene->prompt({}), "A trap took your last health.");
    }

    void aShrinePaidFromOnAPotionTellsOfBoth() {
        dungeon::Run run(dungeon::boardOf(drawnDungeon({"Ph!"})));
        run.step(dungeon::Direction::Right);
        const dungeon::Events events = run.step(dungeon::Direction::Right);
        QStringList lines;
        for (const dungeon::LogMessage& message : dungeon::logMessagesOf(run, events, {}))
            lines.append(message.text);
        QCOMPARE(lines, (QStringList{"Shrine: you now hit for 5–8.", "The potion heals you by 20."}));
        QCOMPARE(dungeon::soundsOf(run, events), (QList{Sound::Heal, Sound::Shrine}));
    }

    void aTrapIsSecretUntilTheHeroIsNextToIt() {
        const Level trapped = drawnDungeon({"P..^.r", "......"});
        const Level plain = drawnDungeon({"P....r", "......"});
        QCOMPARE(thumbnail(trapped, {200, 140}), thumbnail(plain, {200, 140}));
        QCOMPARE(overview(trapped, {200, 140}, false), overview(plain, {200, 140}, false));
        QVERIFY(thumbnail(trapped, {200, 140}, true) != thumbnail(plain, {200, 140}, true));
        const auto scene = sceneOf(trapped);
        const auto twin = sceneOf(plain);
        for (const bool isBeside : {false, true}) {
            tap(*scene, Control::Right);
            tap(*twin, Control::Right);
            QCOMPARE(promptAt(*scene, {3, 0}) != promptAt(*twin, {3, 0}), isBeside);
            QCOMPARE(pictureOf(*scene) != pictureOf(*twin), isBeside);
        }
    }

    void aWalkLetsAStalkerSleepOrStopsWhenItWakes() {
        const Level hall = drawnDungeon({"....S....", ".........", ".........", "P........", "........."});
        const auto around = sceneOf(hall);
        click(*around, {5, 4});
        click(*around, {8, 3});
        click(*around, {0, 3});
        QCOMPARE(around->result().cell, QPoint(0, 3));
        LC_VERIFY_HOLDS(promptAt(*around, {4, 0}), "Asleep.");

        for (const bool isKeyHeld : {false, true}) {
            const auto past = sceneOf(drawnDungeon({"####S#", "######", "P....."}));
            QList<Sound> heard;
            connect(past.get(), &GameScene::soundRequested, [&heard](Sound sound) { heard.append(sound); });
            if (isKeyHeld)
                past->press(Control::Right);
            else
                click(*past, {5, 2});
            pass(*past, 25);
            QCOMPARE(past->result().cell, QPoint(2, 2));
            QCOMPARE(heard, (QList{Sound::Step, Sound::Wake}));
        }
    }

    void theChoosingKeyListsEachDoorOnceAndNoTrap() {
        const auto scene = sceneOf(drawnDungeon({"Ps.RO", "^..R."}));
        QStringList titles;
        for (int press = 0; press < 3; ++press) {
            scene->press(Control::Choose);
            pass(*scene, 1);
            titles.append(scene->prompt({}).section(':', 0, 0));
        }
        QCOMPARE(titles, (QStringList{"Switch", "Red door", "Portal"}));
    }

    void withReducedMotionThePiecesAreAtRestAtOnce() {
        for (const bool isReduced : {false, true}) {
            setMotionReduced(isReduced);
            const auto restore = qScopeGuard([] { setMotionReduced(false); });
            const Level level = drawnDungeon({"PrRs.X", "#####x"});
            const auto played = sceneOf(level);
            played->resume(dungeonReplay("R", 2));
            tap(*played, Control::Right);
            tap(*played, Control::Right);
            const auto resumed = sceneOf(level);
            resumed->resume(played->replay());
            QCOMPARE(pictureOf(*played) == pictureOf(*resumed), isReduced);
        }
    }

    void anyMixOfPiecesIsShownAsTheRulesPlayIt() {
        const QString signs = QString(22, '.') + "###12hhwarRuUsXx^^^OOc!SS";
        const std::array controls{Control::Up,    Control::Down, Control::Left,
                                  Control::Right, Control::Use,  Control::Choose};
        for (int seed = 0; seed < std::max(12, qEnvironmentVariableIntValue("LEVELCRAFTER_PROPERTY_CASES")); ++seed) {
            Random random(seed);
            QStringList rows(9);
            for (QString& row : rows) {
                while (row.size() < 16)
                    row += signs.at(random.below(static_cast<int>(signs.size())));
            }
            rows[4][7] = 'P';
            rows[0][0] = 'B';
            const Level level = drawnDungeon(rows, seed);
            const auto scene = sceneOf(level);
            scene->setViewSize({320, 240}, 1);
            for (int action = 0; action < 40 && scene->result().outcome == Outcome::Playing; ++action) {
                const QPoint cell = level.grid.cellAt(random.below(level.grid.cellCount()));
                if (random.chance(25))
                    scene->pressPointer(placeOf(*scene, cell));
                else
                    tap(*scene, controls.at(random.below(std::ssize(controls))));
                pass(*scene, 3);
                scene->hoverPointer(placeOf(*scene, cell));
                if (action % 8 == 0)
                    pictureOf(*scene);
                // The renderer and the odds read an enemy's health from the run, where the map shows one.
                const Played played = playedIn(level, *scene);
                for (const int seen : played.known.seenThings()) {
                    if (dungeon::isEnemy(played.known.tileAt(seen)))
                        QCOMPARE(played.run.tileAt(seen), played.known.tileAt(seen));
                }
            }
            QCOMPARE(scene->result(), must(dungeon::game().rules->play(level, scene->replay())));

            // Each bot stops by itself, and at the latest when its run is over.
            const auto board = dungeon::boardOf(level);
            Budget budget = Budget::ofSteps(50'000'000);
            for (const auto& steps : {dungeon::playCarefully(board, budget), dungeon::rushBoss(board)})
                QCOMPARE(dungeon::playDirections(board, steps).tick(), steps.size());
            QVERIFY(!budget.isUsedUp());
            const QList<dungeon::Direction> win = dungeon::searchBeam(board, 2, true, budget);
            QVERIFY(win.isEmpty() || dungeon::playDirections(board, win).outcome() == Outcome::Won);
        }
    }

    void aVaultIsWatchedResumedAndRacedAsItIsPlayed() {
        const dungeon::GeneratedDungeon made =
            *dungeon::generateVault({dungeon::vaultKind, 3, Difficulty::Hard, QSize(36, 36)});
        const int half = static_cast<int>(made.proof.inputs.size()) / 2;
        const auto watched = sceneOf(made.level);
        watched->setGhost(made.proof);
        watched->watch(made.proof);
        pass(*watched, half);
        const auto resumed = sceneOf(made.level);
        resumed->resume(watched->replay());
        QCOMPARE(resumed->replay().rules, 2);
        QCOMPARE(resumed->result(), watched->result());
        QCOMPARE(resumed->hudItems(), watched->hudItems());
        pass(*watched, half + 1);
        QCOMPARE(watched->result(), *dungeon::game().rules->play(made.level, made.proof));
    }
};

LC_TEST_SUITE(DungeonPiecesPlayTest)

} // namespace lc::test::dungeon_scenes

#include "dungeon_pieces_play_test.moc"
