#include "core/games/dungeon/generator.h"
#include "core/games/dungeon/solver/bots.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/suite.h"
#include "tests/ui/dungeon_scenes.h"
#include "tests/ui/studio.h"
#include "ui/games/dungeon/dungeon_scene.h"
#include "ui/pictures/level_painter.h"

namespace lc::test::dungeon_scenes {

class DungeonPlayTest : public QObject {
    Q_OBJECT

    static void begin(const Studio& studio, const Level& level) {
        studio.edit(level);
        Studio::press(Qt::Key_F6);
        QCoreApplication::processEvents();
    }
    static void pressAll(const Replay& replay) {
        const std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
        for (const Input& input : replay.inputs)
            Studio::press(arrows.at(QString("UDLR").indexOf(input.action)));
    }
    /// The same in all that the scene has revealed, and nowhere else.
    static Level twinOf(const Level& level, const DungeonScene& scene) {
        Level twin = level;
        const Played played = playedIn(level, scene);
        for (int cell = 0; cell < level.grid.cellCount(); ++cell) {
            const Tile other = cell % 3 == 0 ? Tile{dungeon::Wall} : static_cast<Tile>(dungeon::Monster1 + cell % 7);
            if (played.known.tileAt(level.grid.cellAt(cell)) == dungeon::Unseen)
                twin.grid.set(cell, other == level.grid.at(cell) ? emptyTile : other);
        }
        return twin;
    }

private slots:
    void aDungeonIsPlayedToVictory() {
        const dungeon::GeneratedDungeon made =
            *dungeon::generateDungeon({dungeon::modeId, 2, Difficulty::Easy, QSize(40, 40)});
        const Studio studio;
        begin(studio, made.level);
        pressAll(made.proof);
        QCOMPARE(studio.run(), *dungeon::game().rules->play(made.level, made.proof));
        QVERIFY(studio.run().won());
        studio.tick(30);
        QVERIFY(studio.says("Victory!"));
        QVERIFY(studio.says("health to spare"));
    }

    void aDungeonIsPlayedToDeath() {
        const Level level = *dungeon::game().generator->generate({dungeon::modeId, 2, Difficulty::Hard});
        const Studio studio;
        begin(studio, level);
        pressAll(dungeon::replayOf(*dungeon::boardOf(level), dungeon::rushBoss(dungeon::boardOf(level))));
        QCOMPARE(studio.run().outcome, Outcome::Died);
        studio.tick(4);
        Studio::press(Qt::Key_Space);
        studio.tick(30);
        QVERIFY(studio.says("Game over"));
        QVERIFY(studio.says("with a hit of"));
        studio.click("Try again");
        QCOMPARE(studio.run().tick, 0);
    }

    void nothingUnderTheFogShows() {
        for (const quint32 seed : {1U, 2U}) {
            const dungeon::GeneratedDungeon made = *dungeon::generateDungeon({dungeon::modeId, seed});
            Replay begun = made.proof;
            begun.inputs.resize(90);
            const auto scene = sceneOf(made.level);
            scene->resume(begun);
            const auto twin = sceneOf(twinOf(made.level, *scene));
            twin->resume(begun);
            // The pointer goes over fog, floor and the minimap, and draws the path that a click would take.
            for (int spot = 0; spot < 24; ++spot) {
                const QPointF place = spot < 18 ? QPointF(50 * spot, spot * 173 % 640) : QPointF(30 * spot + 160, 100);
                for (DungeonScene* each : {scene.get(), twin.get()}) {
                    each->hoverPointer(place);
                    if (spot >= 21)
                        each->press(Control::Choose);
                }
                QCOMPARE(pictureOf(*twin), pictureOf(*scene));
                QCOMPARE(twin->prompt({}), scene->prompt({}));
            }
            // The comparison can tell: a few steps on, the two differ.
            begun.inputs = made.proof.inputs.first(130);
            scene->resume(begun);
            twin->resume(begun);
            QVERIFY(pictureOf(*twin) != pictureOf(*scene));
        }
    }

    void aPlayersThumbnailShowsOnlyTheStart() {
        const Level level = *dungeon::game().generator->generate({dungeon::modeId, 1});
        const Level twin = twinOf(level, *sceneOf(level));
        QVERIFY(!thumbnail(level, {200, 140}).isNull());
        QCOMPARE(thumbnail(twin, {200, 140}), thumbnail(level, {200, 140}));
        QVERIFY(thumbnail(twin, {200, 140}, true) != thumbnail(level, {200, 140}, true));
    }

    void aGhostShowsOnlyInSight() {
        const Level level = drawnDungeon({"..........P............B"});
        const auto scene = sceneOf(level);
        for (const auto& [moves, shows] : {std::pair("LL", true), std::pair("LLLLLL", false)}) {
            scene->resume(dungeonReplay(moves));
            scene->setGhost({});
            const QImage alone = pictureOf(*scene);
            scene->setGhost(dungeonReplay("RRRRRRRRRR"));
            QCOMPARE(pictureOf(*scene) != alone, shows);
        }
    }

    void aClickTakesNoShortcutThroughTheFog() {
        // The way round the wall lies out of sight.
        const auto scene = sceneOf(drawnDungeon({"P.......", "#######.", "........"}));
        scene->pressPointer(placeOf(*scene, {0, 2}));
        pass(*scene, 30);
        QCOMPARE(scene->result().tick, 0);
    }

    void aWalkGoesRoundPotionsAndStopsAtSomethingNew() {
        const Level level = drawnDungeon({"1P.h.....2..", "............", "............"});
        const auto scene = sceneOf(level);
        scene->press(Control::Left);
        scene->releaseAll();
        const int health = playedIn(level, *scene).run.hero().health;
        scene->pressPointer(placeOf(*scene, {6, 0}));
        pass(*scene, 30);
        QCOMPARE(playedIn(level, *scene).known.tileAt(QPoint(9, 0)), dungeon::Monster2);
        QVERIFY(scene->result().cell.x() < 6);
        scene->pressPointer(placeOf(*scene, {9, 0}));
        pass(*scene, 30);
        QCOMPARE((scene->result().cell - QPoint(9, 0)).manhattanLength(), 1);
        QCOMPARE(playedIn(level, *scene).run.hero().health, health);
        QVERIFY(scene->prompt({}).startsWith("Skeleton: 34 health"));
        scene->pressPointer(placeOf(*scene, {9, 0}));
        pass(*scene, 30);
        const dungeon::Run fought = playedIn(level, *scene).run;
        QCOMPARE(fought.entityAt(fought.board().cellOf({9, 0})).exchanges, 1);
    }

    void aHeldKeyNeitherStartsAFightNorLosesOne() {
        const Level level = drawnDungeon({"Paa....2..", "..........", ".........."});
        const auto scene = sceneOf(level);
        scene->press(Control::Right);
        pass(*scene, 60);
        QCOMPARE(scene->result().tick, 6);
        scene->release(Control::Right);
        scene->press(Control::Right);
        pass(*scene, 200);
        QVERIFY(scene->result().tick > 7);
        QCOMPARE(scene->result().outcome, Outcome::Playing);
        QCOMPARE(playedIn(level, *scene).run.kills(), 0);
    }

    void aLateFrameDoesNotTurnATapIntoSeveralSteps() {
        const auto scene = sceneOf(drawnDungeon({"P........."}));
        scene->press(Control::Right);
        for (int tick = 0; tick < 8; ++tick)
            scene->tick();
        scene->release(Control::Right);
        QCOMPARE(scene->result().tick, 1);
    }

    void theKeysExploreChooseAndTravel() {
        const auto scene = sceneOf(drawnDungeon({"P...........w.........1"}));
        scene->press(Control::Use);
        pass(*scene, 30);
        QCOMPARE(scene->result().cell, QPoint(7, 0));
        scene->press(Control::Choose);
        pass(*scene, 1);
        QVERIFY(scene->prompt({}).startsWith("Short sword: Hits for 4–9, not 3–6."));
        scene->press(Control::Use);
        pass(*scene, 30);
        QCOMPARE(scene->hudItems().at(2).title, "Short sword");
    }

    void seekingAndResumingGiveWhatPlayingGives() {
        const dungeon::GeneratedDungeon made = *dungeon::generateDungeon({dungeon::modeId, 4});
        const auto played = sceneOf(made.level);
        played->watch(made.proof);
        pass(*played, 400);
        const auto sought = sceneOf(made.level);
        sought->watch(made.proof);
        sought->seek(700);
        sought->seek(400);
        QCOMPARE(sought->result(), played->result());
        const QImage picture = pictureOf(*sought);
        sought->resume(played->replay());
        QCOMPARE(pictureOf(*sought), picture);
        QCOMPARE(sought->replay().inputs, made.proof.inputs.first(400));
    }
};

LC_TEST_SUITE(DungeonPlayTest)

} // namespace lc::test::dungeon_scenes

#include "dungeon_play_test.moc"
