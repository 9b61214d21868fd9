#include "tests/support/puzzle_cases.h"
#include "tests/ui/played_puzzle.h"
#include "ui/art/reduced_motion.h"

#include <QPainter>
#include <QScopeGuard>

namespace lc::test {

class PuzzleMechanicsPlayTest : public QObject {
    Q_OBJECT

    static Level withFloor(const QString& row) {
        return drawnLevel({row, QString(row.size(), '.'), QString(row.size() - 1, '.') + 'E'});
    }
    static Level warehouse() { return drawnLevel({"#######", "#P....#", "#..$.x#", "#.....#", "#######"}); }

    static QImage rendered(GameScene& scene) {
        QImage picture(320, 240, QImage::Format_RGB32);
        scene.setViewSize(picture.size(), 1);
        QPainter painter(&picture);
        scene.render(&painter, picture.rect(), picture.rect());
        return picture;
    }

private slots:
    void whatASlideCausesComesWhenTheHeroGetsThere() {
        PlayedPuzzle game(
            drawnLevel({"P...r...R.", "..........", ".........E"}, {".~~~~~~~..", "..........", ".........."}));
        Studio::press(Qt::Key_Right);
        game.tick();
        QCOMPARE(game.run().cell, QPoint(8, 0));
        QStringList keysShown;
        QList<Sound> heard;
        for (int tick = 0; tick < 20; ++tick) {
            keysShown.append(game.hud("Red key"));
            game.tick();
            const QList<Sound> sounds = game.takeSounds();
            QVERIFY(sounds.size() <= 1);
            heard += sounds;
        }
        keysShown.erase(std::unique(keysShown.begin(), keysShown.end()), keysShown.end());
        QCOMPARE(keysShown, (QStringList{"0", "1", "0"}));
        QCOMPARE(heard, (QList{Sound::Step, Sound::IceSlide, Sound::Key, Sound::Door}));
    }

    void aDeathAtTheEndOfASlideIsToldOnlyThen() {
        PlayedPuzzle game(withFloor("P>>>>>>>O"));
        game.walk("R");
        QCOMPARE(game.run().outcome, Outcome::Died);
        QCOMPARE(game.text("prompt"), "");
        QCOMPARE(game.takeSounds(), (QList{Sound::Step, Sound::BeltRide}));
        game.tick(10);
        QVERIFY(game.text("prompt").startsWith("You fell into a pit."));
        QCOMPARE(game.takeSounds(), QList{Sound::Fall});
    }

    void eachPieceIsHeard_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QList<Sound>>("sounds");
        QTest::newRow("pit") << "P$O"
                             << "R" << QList{Sound::Push, Sound::CrateFall};
        QTest::newRow("bomb") << "P$*"
                              << "R" << QList{Sound::Push, Sound::CrateExplosion};
        QTest::newRow("target") << "P$~x"
                                << "R" << QList{Sound::Push, Sound::CrateSlide, Sound::TargetFilled, Sound::ExitOpen};
        QTest::newRow("crack") << "P%."
                               << "RR" << QList{Sound::Step, Sound::Collapse};
        QTest::newRow("plate") << "P_.H"
                               << "RR" << QList{Sound::GatesOpen, Sound::GatesClose};
        QTest::newRow("switch") << "P!U"
                                << "R" << QList{Sound::Switch};
        QTest::newRow("coin door") << "PcC"
                                   << "R" << QList{Sound::Coin, Sound::CoinDoorsOpen};
        QTest::newRow("laser") << "P.2"
                               << "DRR" << QList{Sound::Step, Sound::Step, Sound::Beam};
        QTest::newRow("chaser") << "P......X"
                                << "L" << QList{Sound::Wake, Sound::Bump};
    }

    void eachPieceIsHeard() {
        QFETCH(QString, row);
        QFETCH(QString, moves);
        QFETCH(QList<Sound>, sounds);
        puzzle::PuzzleScene scene(withFloor(row), {});
        scene.press(Control::Use);
        QList<Sound> heard;
        connect(&scene, &GameScene::soundRequested, this, [&](Sound sound) { heard.append(sound); });
        for (const QChar letter : moves) {
            scene.press(static_cast<Control>(QString("UDLR").indexOf(letter)));
            scene.release(static_cast<Control>(QString("UDLR").indexOf(letter)));
            for (int tick = 0; tick < 6; ++tick)
                scene.tick();
        }
        QCOMPARE(heard, sounds);
    }

    void dangersStandWhileASlideIsShown() {
        const PlayedPuzzle game(drawnLevel({"P~~~~~~~~~.", "###########", "-.........E"}));
        Studio::press(Qt::Key_Right);
        game.tick();
        const int tick = game.run().tick;
        game.tick(10);
        QCOMPARE(game.run().tick, tick);
        game.tick(10);
        QVERIFY(game.run().tick > tick);
    }

    void keysTypedDuringSlidesAllCountAndHurryThem() {
        const PlayedPuzzle game(withFloor("P" + QString(30, '~') + '.'));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Right, Qt::Key_Left, Qt::Key_Down})
            Studio::press(key);
        game.tick(8);
        QCOMPARE(game.moves(), 5);
        QCOMPARE(game.run().cell, QPoint(0, 1));
        QVERIFY(!game.scene().isCatchingUp());
    }

    void aBeamEndsAtTheCrateThatIsPushedIntoIt() {
        const auto restore = qScopeGuard([] { setMotionReduced(false); });
        const PlayedPuzzle game(drawnLevel({"..P....", "..$....", "6......", "......E"}));
        setMotionReduced(true);
        game.tick();
        const QImage lit = game.pictureOf({4, 2});
        const QImage beforeCrate = game.pictureOf({1, 2});
        game.walk("D");
        QVERIFY(game.pictureOf({4, 2}) != lit);
        QCOMPARE(game.pictureOf({1, 2}).pixel(4, lit.height() / 2), beforeCrate.pixel(4, lit.height() / 2));
        Studio::press(Qt::Key_Z);
        game.tick(4);
        QCOMPARE(game.pictureOf({4, 2}), lit);
    }

    void theBeamsInViewAreThoseOfTheRules() {
        Random random(5);
        int litCells = 0;
        for (int round = 0; round < 400; ++round) {
            const puzzle::Run run(puzzle::boardOf(jumbledMechanicsLevel(random)));
            const puzzle::Board& board = run.board();
            const QRect view =
                QRect(random.below(3), random.below(3), 4, 4) & QRect(0, 0, board.width(), board.height());
            QMultiHash<QPoint, QPoint> expected;
            for (const int laser : board.lasers()) {
                const Point direction = puzzle::behaviourOf(board.at(laser)).direction;
                for (int cell = run.beamEnd(laser); cell != laser; cell -= board.offsetOf(direction)) {
                    if (view.contains(QPoint(board.pointOf(cell))))
                        expected.insert(board.pointOf(cell), direction);
                }
            }
            QMultiHash<QPoint, QPoint> found;
            for (const puzzle::Beam& beam : puzzle::beamsIn(run, view)) {
                for (QPoint cell = beam.first; cell != beam.last + beam.direction; cell += beam.direction)
                    found.insert(cell, beam.direction);
            }
            QVERIFY(found == expected);
            litCells += static_cast<int>(found.size());
        }
        QVERIFY(litCells > 50);
    }

    void aPlayedBoardComesToLookAsASoughtOneDoes() {
        setMotionReduced(true);
        const auto restore = qScopeGuard([] { setMotionReduced(false); });
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            const Level level = jumbledMechanicsLevel(random, 0);
            Replay replay{level.mode, level.rules, {}};
            for (int tick = 220; replay.inputs.size() < 20; tick += 1 + random.below(4))
                replay.inputs.append({tick, QString("UDLR").at(random.below(4))});
            std::array<QImage, 2> pictures;
            for (const bool plays : {false, true}) {
                puzzle::PuzzleScene scene(level, {});
                scene.watch(replay);
                scene.seek(plays ? 219 : replay.lastTick());
                for (int tick = 0; tick < 400; ++tick) {
                    scene.tick();
                    if (tick < 100)
                        scene.frame(0.5, 0);
                }
                // The way that the hero faces is no part of a run.
                for (QGraphicsItem* item : scene.items()) {
                    if (dynamic_cast<puzzle::HeroItem*>(item) != nullptr)
                        item->setOpacity(0);
                }
                pictures.at(plays ? 1 : 0) = rendered(scene);
            }
            QVERIFY2(pictures[0] == pictures[1], pictureOf(level));
        }
    }

    void aLevelWithoutBombsStartsAtOnceAndCountsItsTargets() {
        const PlayedPuzzle game(warehouse());
        QVERIFY(game.text("prompt").startsWith("Push a crate onto every target"));
        QCOMPARE(game.hud("Targets"), "0/1");
        QCOMPARE(game.hud("Coins") + game.hud("Red key"), "");
        game.walk("DRRR");
        QCOMPARE(game.hud("Targets"), "1/1");
        game.tick(20);
        QVERIFY(game.says("Solved") && game.says("1 target") && game.says("+500"));
        QVERIFY(!game.says("Exit reached"));
    }

    void aStartThatIsSoonAttackedKeepsItsCountdownButAKeyEndsIt() {
        const PlayedPuzzle game(drawnLevel({"-..P", "###.", "###E"}));
        QVERIFY(game.text("prompt").startsWith("Get ready"));
        game.walk("DD");
        QVERIFY(game.run().won());
    }

    void aHeldKeyOpensADoorAndCostsNothingAgainstAStuckCrate() {
        const PlayedPuzzle game(withFloor("PrR$.#"));
        game.hold(Qt::Key_Right, 60);
        QCOMPARE(game.run().cell, QPoint(3, 0));
        QCOMPARE(game.moves(), 3);
    }

    void aDragPushesOnlyTheCrateThatItBeganOn() {
        const PlayedPuzzle game(withFloor("P.$...."));
        game.drag({{0, 0}, {1, 0}, {2, 0}, {4, 0}});
        game.tick(8);
        QCOMPARE(game.run().cell, QPoint(1, 0));
        QCOMPARE(game.moves(), 1);
        game.drag({{2, 0}, {4, 0}});
        game.tick(8);
        QCOMPARE(game.crates(), QList{QPoint(5, 0)});
    }

    void aDragNeitherSlidesNorUnlocksNorFallsByAccident() {
        for (const QString& row : QStringList{"P.~~...", "PrR....", "P.O...."}) {
            const PlayedPuzzle game(withFloor(row));
            game.drag({{0, 0}, {5, 0}});
            game.tick(20);
            QCOMPARE(game.run().cell, QPoint(1, 0));
        }
        const PlayedPuzzle game(withFloor("P.~~..."));
        game.drag({{0, 0}, {2, 0}, {3, 0}, {3, 1}});
        game.tick(20);
        QCOMPARE(game.run().cell, QPoint(4, 0));
    }

    void aClickWalksRoundCratesAndIce() {
        const PlayedPuzzle game(drawnLevel({"P.$...", "..~...", "..%...", ".....E"}));
        game.clickCell({4, 0});
        game.tick(20);
        QCOMPARE(game.run().cell, QPoint(4, 0));
        QCOMPARE(game.moves(), 10);
        game.clickCell({2, 0});
        game.tick(20);
        QCOMPARE(game.moves(), 10);
    }

    void aHintLeadsToTheNextPushAndThenGoesOn() {
        const PlayedPuzzle game(warehouse());
        const QImage plain = game.pictureOf({3, 2});
        Studio::press(Qt::Key_H);
        QTRY_VERIFY(game.scene().usedHint());
        QVERIFY(game.pictureOf({3, 2}) != plain);
        game.walk("DRR");
        const QImage pushed = game.pictureOf({4, 2});
        Studio::press(Qt::Key_H);
        QTRY_VERIFY(game.pictureOf({4, 2}) != pushed);
    }

    void aHintSaysWhenTheLevelIsLostUntilAnUndo() {
        const PlayedPuzzle game(warehouse());
        game.walk("RRD");
        Studio::press(Qt::Key_H);
        QTRY_COMPARE(game.text("prompt"),
                     "This can no longer be won. H rewinds to where it could, and the run is not ranked.");
        Studio::press(Qt::Key_Z);
        QCOMPARE(game.text("prompt"), "");
        QVERIFY(!game.scene().usedHint());
    }

    void theGhostLeavesThePlayersCratesAlone() {
        const PlayedPuzzle game(warehouse());
        const QImage target = game.pictureOf({5, 2});
        game.walk("DRRR");
        Studio::press(Qt::Key_R);
        game.tick(12);
        QCOMPARE(game.crates(), QList{QPoint(3, 2)});
        QCOMPARE(game.pictureOf({5, 2}), target);
        const QList<QGraphicsItem*> items = game.scene().items();
        const auto ghost = std::ranges::find_if(
            items, [](const QGraphicsItem* item) { return item->isVisible() && item->opacity() < 1; });
        QVERIFY(ghost != items.end());
        QCOMPARE(game.scene().camera().cellAt((*ghost)->sceneBoundingRect().center()), QPoint(3, 2));
    }
};

LC_TEST_SUITE(PuzzleMechanicsPlayTest)

} // namespace lc::test

#include "puzzle_mechanics_play_test.moc"
