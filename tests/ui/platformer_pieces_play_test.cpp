#include "core/level/free_objects.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/platformer_scene.h"
#include "ui/pictures/level_painter.h"

#include <QPainter>

namespace lc::test {

/// What is seen and heard of signs and the pieces of rules 2, and how they are played.
class PlatformerPiecesPlayTest : public QObject {
    Q_OBJECT

    /// A scene of 800 × 500 whose sounds are noted.
    struct Played {
        explicit Played(const Level& level) : scene(level, {}) {
            connect(&scene, &GameScene::soundRequested, &scene, [this](Sound sound) { sounds.append(sound); });
            scene.setViewSize({800, 500}, 1);
            scene.frame(0, 0);
        }
        void pass(int ticks) {
            for (int tick = 0; tick < ticks; ++tick)
                scene.tick();
        }
        void hold(Control control, int ticks) {
            scene.press(control);
            pass(ticks);
            scene.release(control);
        }
        [[nodiscard]] bool passUntil(Sound sound) {
            for (int tick = 0; tick < 2000 && !sounds.contains(sound); ++tick)
                scene.tick();
            return sounds.contains(sound);
        }
        QStringList actions() const {
            QStringList all;
            for (const Input& input : scene.replay().inputs)
                all.append(input.action);
            return all;
        }
        QString gauge(const QString& title) const {
            const QList<HudItem> items = scene.hudItems();
            const auto found = std::ranges::find(items, title, &HudItem::title);
            return found == items.end() ? QString() : found->figures;
        }
        /// Just after the last tick began.
        bool showsPlayer() {
            scene.frame(0.05, 0.016);
            return QRectF(0, 0, 800, 500)
                .contains(scene.camera().pixelOf(platformer::inTiles(scene.run().player().centre())));
        }
        QImage picture() {
            scene.frame(0, 0);
            QImage image(scene.camera().viewSize(), QImage::Format_RGB32);
            QPainter painter(&image);
            scene.render(&painter, image.rect(), image.rect());
            painter.end();
            return image;
        }

        platformer::PlatformerScene scene;
        QList<Sound> sounds;
    };

    static Level tower(const QString& physics) {
        return drawnPlatformer({"......o", ".......", ".......", "..H....", "..H....", "..H....", "@.H....", "#######"},
                               physics);
    }
    /// One floor with these things on it, under open air.
    static Level corridor(const QString& things) {
        const QString air(things.size(), '.');
        return drawnPlatformer(
            {air.chopped(1) + 'o', air, air, air, air, air, air, air, things, QString(things.size(), '#')});
    }
    /// Without `platformer-`, each name once, in the order in which they first show while the keys are held.
    static QString spritesSeenAt(const Level& level, Point cell, platformer::Keys keys, int ticks) {
        using namespace platformer;
        Run run(compiledOf(level));
        PieceAnimations animations;
        QStringList names;
        for (int tick = 1; tick <= ticks; ++tick) {
            std::vector<PlacedSprite> sprites;
            addCellSprites(sprites, {run, animations, run.tick(), 0, 0, isMotionReduced()}, cell, 0);
            for (const PlacedSprite& placed : sprites)
                names.append(frameCount(QString("platformer-") + placed.name) > 0 ? placed.name : "missing");
            animations.note(run.advance(keys), tick, run.compiled().bounds(), isMotionReduced());
        }
        names.removeDuplicates();
        return names.join(' ');
    }
    static QRect areaThatDiffers(const QImage& one, const QImage& other) {
        QRect area;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                area |= one.pixel(x, y) == other.pixel(x, y) ? QRect() : QRect(x, y, 1, 1);
        }
        return area;
    }

private slots:
    void cleanup() { setMotionReduced(false); }

    void upClimbsALadderAndDoesNotJumpAtItsTop() {
        for (const char* physics : {"classic", "athletic"}) {
            Played played(tower(physics));
            played.hold(Control::Right, 16);
            played.hold(Control::Up, 120);
            QCOMPARE(played.scene.run().player().bottom, 3 * platformer::unitsPerTile);
            QVERIFY(played.sounds.contains(Sound::Climb) && !played.sounds.contains(Sound::Jump));
            played.hold(Control::Down, 20);
            QVERIFY(played.scene.run().state().isClimbing);
            played.hold(Control::Use, 1);
            QCOMPARE(played.sounds.last(), Sound::Jump);
            QCOMPARE(played.actions(), (QStringList{"R", "U", "D", "J"}));
            QCOMPARE(must(platformer::game().rules->play(tower(physics), played.scene.replay())),
                     played.scene.result());
        }
    }

    void upJumpsAwayFromALadderAndTakesHoldInTheAir() {
        Played played(tower("athletic"));
        played.scene.press(Control::Up);
        played.hold(Control::Right, 16);
        played.pass(120);
        QCOMPARE(played.sounds.count(Sound::Jump), 1);
        QCOMPARE(played.scene.run().player().bottom, 3 * platformer::unitsPerTile);
        played.scene.release(Control::Up);
        played.hold(Control::Up, 2);
        QCOMPARE(played.sounds.count(Sound::Jump), 2);
    }

    void aLevelWithoutLaddersRecordsNoClimbing() {
        Played played(corridor("@...."));
        played.hold(Control::Down, 9);
        QCOMPARE(played.scene.run().tick(), 0);
        played.scene.press(Control::Down);
        played.hold(Control::Up, 9);
        QCOMPARE(played.actions(), QStringList("J"));
    }

    void aSignShowsItsWholeTextOnScreenOnlyWhenNear() {
        const auto withText = [](const QString& text) {
            const FreeObjects& objects = *platformer::game().schema->objects();
            const Level level = corridor("@" + QString(60, '.'));
            return objects.withSetting(must(objects.add(level, "sign", {0.5, 8.5})).level, 0, "text", text);
        };
        Played blank(withText({}));
        Played wordy(withText(QString(200, 'W')));
        Played otherEnd(withText(QString(199, 'W') + 'M'));
        const QRect bubble = areaThatDiffers(blank.picture(), wordy.picture());
        QVERIFY(bubble.height() > 80 && QRect(4, 4, 792, 492).contains(bubble));
        QVERIFY(otherEnd.picture() != wordy.picture());
        QVERIFY(Played(withText("<b></b>")).picture() != Played(withText("<i></i>")).picture());
        for (Played* played : {&blank, &wordy})
            played->hold(Control::Right, 60);
        QCOMPARE(wordy.picture(), blank.picture());
    }

    void keysShowInTheHudAndALockedDoorSaysWhatItNeeds() {
        Played played(corridor("@r.R.B.b"));
        played.hold(Control::Right, 12);
        QCOMPARE(played.gauge("Red key") + played.gauge("Blue key") + played.gauge("Green key"), "10");
        played.hold(Control::Right, 60);
        QCOMPARE(played.gauge("Red key"), "0");
        QCOMPARE(played.sounds, (QList{Sound::Key, Sound::Door}));
        QCOMPARE(played.scene.prompt({}), "This door needs a blue key.");
    }

    void aDeathByAPieceNamesIt() {
        for (const auto& [things, cause] :
             {std::pair("@..^", "spikes"), {"@..........{", "shot"}, {"@..w", "monster"}}) {
            Played played(corridor(things));
            played.hold(Control::Right, 200);
            LC_VERIFY_HOLDS(played.scene.prompt({}), cause);
        }
    }

    void theViewIsBackAtTheCheckpointBeforeThePlayerCanMove() {
        for (const bool isReduced : {false, true}) {
            setMotionReduced(isReduced);
            Played played(corridor("@C" + QString(70, '.') + "^."));
            played.scene.press(Control::Right);
            QVERIFY(played.passUntil(Sound::Hurt));
            QVERIFY(!played.showsPlayer());
            QCOMPARE(played.scene.prompt({}), "You touched spikes. Back to the checkpoint.");
            QCOMPARE(played.gauge("Deaths"), "1");
            played.pass(platformer::respawnWaitTicks);
            QVERIFY(played.showsPlayer());
        }
    }

    void aPortalLeavesNoSmear() {
        const Level level = corridor("@.O" + QString(70, '.') + "O" + QString(30, '.'));
        Played played(level);
        played.scene.press(Control::Right);
        QVERIFY(played.passUntil(Sound::Teleport));
        QVERIFY(played.showsPlayer());
        platformer::InterpolatedRun runner{platformer::Run(platformer::compiledOf(level))};
        while (runner.run().tick() < played.scene.run().tick())
            runner.advance({.right = true});
        QCOMPARE(runner.feet(0), QPointF(73.5, 9));
    }

    void onlyWhatIsNearIsHeardAndOnlyOnce() {
        Played nearby(corridor("@#" + QString("}#").repeated(200)));
        nearby.hold(Control::Left, 200);
        QCOMPARE(nearby.sounds, (QList{Sound::Shot, Sound::Shot}));
        Played distant(corridor("@#" + QString(60, '.') + "}.!.%"));
        distant.hold(Control::Left, 100);
        QVERIFY(distant.scene.run().state().pieces->isSwitched);
        QCOMPARE(distant.sounds, QList<Sound>());
    }

    void aTickCopiesNoWalkers() {
        Played played(corridor("@#..w..w"));
        played.hold(Control::Left, 2);
        const platformer::WalkerState* const walkers = played.scene.run().state().pieces->walkers.data();
        played.pass(1);
        QVERIFY(played.scene.run().state().pieces->walkers.data() == walkers);
    }

    void piecesGoThroughTheirMotions() {
        const Level crumbling = drawnPlatformer({"...", "@.o", "%##", "...", "...", "###"});
        QCOMPARE(spritesSeenAt(crumbling, {0, 2}, {}, 220), "crumble crumble-cracked crumble-gone crumble-falling");
        const Level springy = drawnPlatformer({"...", "@.o", "S##"});
        QCOMPARE(spritesSeenAt(springy, {0, 2}, {}, 9), "spring spring-bouncing");
        const Level row = corridor("@C.!u....{");
        const platformer::Keys right{.right = true};
        QCOMPARE(spritesSeenAt(row, {1, 8}, right, 40), "checkpoint checkpoint-rising checkpoint-raised");
        QCOMPARE(spritesSeenAt(row, {3, 8}, right, 40), "switch switch-on");
        QCOMPARE(spritesSeenAt(row, {4, 8}, right, 40), "blockDown block-changing blockUp");
        QCOMPARE(spritesSeenAt(row, {9, 8}, {}, 80), "cannonLeft cannon-winding cannon-puff");
        QCOMPARE(spritesSeenAt(drawnPlatformer({"..u.o", "@.!..", "#####"}), {2, 0}, right, 40),
                 "blockDown block-waiting blockUp");
        setMotionReduced(true);
        QCOMPARE(spritesSeenAt(crumbling, {0, 2}, {}, 220), "crumble crumble-cracked crumble-gone");
        QCOMPARE(spritesSeenAt(springy, {0, 2}, {}, 9), "spring");
        QCOMPARE(spritesSeenAt(row, {9, 8}, {}, 80), "cannonLeft cannon-winding");
    }

    void spikesStandOnWhatIsBesideThem() {
        using platformer::PieceFrames;
        const QJsonObject slab{{"x", 176}, {"y", 106}, {"width", 32}, {"height", 16}};
        const Level level = drawnPlatformer({"#.#.....", "#.^....^", "#^.^.^..", "#^......", "#####..."}, "athletic",
                                            {{"platforms", QJsonArray{slab}}});
        PieceFrames frames(platformer::compiledOf(level));
        QList<int> sides;
        for (const QPoint cell : level.grid.find(platformer::Spikes))
            sides.append(frames.frameOf(level.grid, cell, 0));
        QCOMPARE(sides, (QList<int>{platformer::OnCeiling, platformer::OnRightWall, platformer::OnLeftWall,
                                    platformer::OnNothing, platformer::OnFloor, platformer::OnLeftWall}));
    }

    void picturesJoinPiecesAndPairPortalsAsTheGridChanges() {
        Level level = drawnPlatformer({"O.O.O.O.O", "---.RR..."}, "classic");
        level.extras["background"] = QJsonObject{{"scenery", "none"}, {"color", 0xffffff}};
        LevelPainter painter(level);
        const auto cell = [&](int x, int y) { return painter.picture({x, y, 1, 1}, 32); };
        QCOMPARE(cell(0, 0), cell(2, 0));
        QCOMPARE(cell(4, 0), cell(6, 0));
        QVERIFY(cell(0, 0) != cell(4, 0) && cell(8, 0) != cell(4, 0));
        QVERIFY(cell(0, 1) != cell(1, 1) && cell(4, 1) != cell(5, 1));
        level.grid.set({0, 0}, emptyTile);
        painter.setLevel(level);
        QCOMPARE(cell(2, 0), cell(4, 0));
        QCOMPARE(cell(6, 0), cell(8, 0));
    }

    void noTwoTilesLookAlikeEvenInGrey() {
        QList<QImage> seen;
        for (const auto& row : platformer::tileTable) {
            const QImage grey =
                tilePicture(platformer::game(), row.tile, 16).convertToFormat(QImage::Format_Grayscale8);
            QVERIFY2(!seen.contains(grey), row.name);
            seen.append(grey);
        }
    }

    void anyRunAmongPiecesIsDrawnAndReplaysAlike() {
        for (quint32 seed = 0; seed < 6; ++seed) {
            Random random(seed);
            const Level level = jumbledPlatformer(random);
            if (!platformer::game().rules->canStart(level))
                continue;
            Played played(level);
            for (int move = 0; move < 20; ++move) {
                played.hold(random.pick(QList{Control::Left, Control::Right, Control::Up, Control::Down, Control::Use}),
                            random.between(1, 25));
                played.picture();
            }
            Played watched(level);
            watched.scene.setGhost(played.scene.replay());
            watched.scene.watch(played.scene.replay());
            watched.pass(played.scene.run().tick());
            QVERIFY(watched.scene.run() == played.scene.run());
            QVERIFY(played.scene.run().isOver() || played.scene.run().tick() == 0 ||
                    watched.scene.ghost()->run() == played.scene.run());
        }
    }
};

LC_TEST_SUITE(PlatformerPiecesPlayTest)

} // namespace lc::test

#include "platformer_pieces_play_test.moc"
