#include "core/games/games.h"
#include "tests/support/puzzle_cases.h"
#include "tests/ui/played_puzzle.h"
#include "ui/home/playable_levels.h"
#include "ui/library/common/level_list_model.h"
#include "ui/settings/preferences.h"

namespace lc::test {

class PuzzleUndoTest : public QObject {
    Q_OBJECT

    static Level crateRoom() { return drawnLevel({"P$..x..", ".......", "O......"}); }
    static Level corridor() { return drawnLevel({"P" + QString(58, '.') + "E", QString(60, '.'), QString(60, '.')}); }

    static QList<int> stateOf(const puzzle::Run& run) {
        QList<int> state{run.tick(), run.heroCell(), static_cast<int>(run.outcome()), run.score().merit(),
                         int{run.isSolidNow(puzzle::Solid::UntilSwitched)}};
        state += QList<int>(run.tiles().tiles().begin(), run.tiles().tiles().end());
        state += QList<int>(run.crates().begin(), run.crates().end());
        for (const puzzle::Danger& danger : run.dangers().all())
            state << danger.cell << danger.heading;
        return state;
    }

private slots:
    void undoTakesAPushBackAndRedoMakesItAgain() {
        const PlayedPuzzle game(crateRoom());
        game.walk("RR");
        const Replay before = game.scene().replay();
        Studio::press(Qt::Key_Z);
        QCOMPARE(game.crates(), QList{QPoint(2, 0)});
        Studio::press(Qt::Key_Z);
        Studio::press(Qt::Key_Z);
        QCOMPARE(game.crates(), QList{QPoint(1, 0)});
        QCOMPARE(game.hud("Moves"), "0");
        Studio::press(Qt::Key_Y);
        Studio::press(Qt::Key_Y);
        Studio::press(Qt::Key_Y);
        QCOMPARE(game.crates(), QList{QPoint(3, 0)});
        QCOMPARE(game.scene().replay().inputs, before.inputs);
    }

    void aNewMoveDropsWhatCouldBeRedone() {
        const PlayedPuzzle game(crateRoom());
        game.walk("RR");
        Studio::press(Qt::Key_Z);
        game.walk("D");
        Studio::press(Qt::Key_Y);
        game.tick(4);
        QCOMPARE(game.run().cell, QPoint(1, 1));
        QCOMPARE(game.moves(), 2);
    }

    void undoTypedAheadTakesBackTheKeyBeforeIt() {
        const PlayedPuzzle game(crateRoom());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Z, Qt::Key_Right})
            Studio::press(key);
        game.tick(6);
        QCOMPARE(game.run().cell, QPoint(1, 1));
    }

    void holdingUndoRewindsUntilItIsReleased() {
        const PlayedPuzzle game(corridor());
        game.walk(QString(50, 'R'));
        game.hold(Qt::Key_Z, 5);
        QCOMPARE(game.moves(), 49);
        game.hold(Qt::Key_Z, 20);
        QCOMPARE(game.moves(), 41);
        game.tick(20);
        QCOMPARE(game.moves(), 41);
        game.hold(Qt::Key_Z, 70);
        QCOMPARE(game.run().cell, QPoint(0, 0));
        game.hold(Qt::Key_Y, 80);
        QCOMPARE(game.run().cell, QPoint(50, 0));
    }

    void theButtonsUndoAndRedoAlsoInAPlayTest() {
        const PlayedPuzzle game(crateRoom(), Qt::Key_F5);
        game.walk("DD");
        game.click("Undo a move");
        game.click("Undo a move");
        game.click("Redo a move");
        game.tick(20);
        QCOMPARE(game.run().cell, QPoint(0, 1));
        game.walk("R");
        QCOMPARE(game.run().cell, QPoint(1, 1));
        // In the editor these keys turn the board and undo a stroke.
        Studio::press(Qt::Key_Z);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        Studio::press(Qt::Key_Y);
        QCOMPARE(game.run().cell, QPoint(0, 1));
        QCOMPARE(game.level().grid, crateRoom().grid);
    }

    void aWinAfterAnUndoneDeathIsRankedAndItsReplayHasOnlyWhatRemains() {
        const PlayedPuzzle game(crateRoom());
        game.walk("DD");
        QCOMPARE(game.text("prompt"), "You fell into a pit. Z takes the move back. Space or a click starts again.");
        // By then the page has stopped its ticker.
        game.tick(100);
        Studio::press(Qt::Key_Z);
        Studio::press(Qt::Key_Z);
        game.walk("RRR");
        QCOMPARE(game.leaderboard().size(), 1);
        const StoredRun stored = game.bestRun().value_or(StoredRun());
        QCOMPARE(typedInputs(stored.replay), "20R 24R 28R");
        QCOMPARE(stored.entry.result, game.run());
    }

    void theClockStandsAfterUndoUntilTheNextKey() {
        const PlayedPuzzle game(drawnLevel({"P#######", ".......-", "E#######"}));
        game.walk("D");
        game.tick(200);
        QCOMPARE(game.phase(), PlayPage::Phase::Died);
        Studio::press(Qt::Key_Z);
        const RunResult undone = game.run();
        game.tick(200);
        QCOMPARE(game.run(), undone);
        QVERIFY(game.text("prompt").startsWith("Time stands still"));
        Studio::press(Qt::Key_Space);
        game.tick(2);
        QCOMPARE(game.run().tick, undone.tick + 2);
        game.walk("DD");
        QVERIFY(game.run().won());
    }

    void aKeyThatIsStillHeldDoesNotWalkBackIntoTheDeath() {
        const PlayedPuzzle game(crateRoom());
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Down);
        game.tick(12);
        QCOMPARE(game.phase(), PlayPage::Phase::Died);
        Studio::press(Qt::Key_Z);
        game.tick(40);
        QCOMPARE(game.phase(), PlayPage::Phase::Running);
    }

    void aDeathBeforeTheFirstMoveCanBeUndone() {
        const PlayedPuzzle game(drawnLevel({"P......-", ".#######", "E#######"}));
        game.tick(200);
        QCOMPARE(game.phase(), PlayPage::Phase::Died);
        Studio::press(Qt::Key_Z);
        game.walk("DD");
        QVERIFY(game.run().won());
    }

    void undoLeadsBackFromTheTimeLimit() {
        const PlayedPuzzle game(crateRoom());
        game.walk("RR");
        while (game.run().tick < puzzle::lastPossibleTick)
            game.scene().tick();
        game.tick();
        QVERIFY(game.text("prompt").startsWith("The time is up. Z takes"));
        Studio::press(Qt::Key_Z);
        game.walk("RR");
        QCOMPARE(game.leaderboard().value(0).result.figures["seconds"].toInt(-1), 0);
    }

    void eachDeathCountsOnce() {
        const PlayedPuzzle game(crateRoom());
        game.walk("DD");
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Y, Qt::Key_Z, Qt::Key_R}) {
            Studio::press(key);
            game.tick(4);
        }
        QCOMPARE(game.tally().attempts, 1);

        Studio::press(Qt::Key_R);
        game.walk("DD");
        Studio::press(Qt::Key_Z);
        game.walk("URRR");
        QCOMPARE(game.tally().attempts, 3);
        QCOMPARE(game.tally().wins, 1);
        QCOMPARE(game.tally().deaths, (QList<DeathCount>{{{0, 2}, 2}}));
    }

    void undoAmongBombsShowsNoneAndClearsWithoutARank() {
        const PlayedPuzzle game(room("Bombs"));
        Studio::press(Qt::Key_Space);
        game.walk("D");
        game.tick(20);
        const QImage hidden = game.pictureOf({0, 2});
        game.walk("D");
        Studio::press(Qt::Key_Z);
        Studio::press(Qt::Key_Z);
        QCOMPARE(game.run().tick, 19);
        game.tick(4);
        QCOMPARE(game.pictureOf({0, 2}), hidden);

        game.walk("RRRR");
        game.tick(20);
        QVERIFY(game.text("standing").contains("hidden bombs"));
        QCOMPARE(game.leaderboard(), QList<RunEntry>());
        LevelListModel levels(game.window().library());
        levels.setContents(must(inStore(game.window().library(), &LevelListModel::readContents)));
        QCOMPARE(PlayableLevels(levels, {}).progressIn({"puzzle"}).cleared, 1);

        game.click("Play again");
        Studio::press(Qt::Key_Space);
        game.walk("RRRR");
        QCOMPARE(game.leaderboard().size(), 1);
    }

    void storedKeysKeepZAndY() {
        PlayedPuzzle game(crateRoom());
        game.crash();
        QFile settings(game.folder() + "/settings.ini");
        QVERIFY(settings.open(QIODevice::WriteOnly));
        settings.write("[keys]\nup=Z\nleft=Q\nhint=Y\n");
        settings.close();
        game.start();
        game.play(crateRoom());
        game.walk("D");
        Studio::press(Qt::Key_Z);
        game.tick(4);
        QCOMPARE(game.moves(), 2);
        Studio::press(Qt::Key_W);
        QCOMPARE(game.moves(), 1);
        Studio::press(Qt::Key_H);
        QCOMPARE(game.moves(), 2);

        KeyMap keys = game.window().preferences()->keys;
        keys.bind(Control::Up, Qt::Key_I);
        game.window().preferences().set(&PreferenceValues::keys, keys);
        game.start();
        QVERIFY(game.window().preferences()->keys == keys);
    }

    void whatRemainsAlwaysReplaysToTheSameState() {
        Random random(16);
        int undone = 0;
        for (int round = 0; round < 150; ++round) {
            const Level level = jumbledMechanicsLevel(random);
            puzzle::PuzzleScene scene(level, {});
            for (int turn = 0; turn < 60 && !scene.result().won(); ++turn) {
                constexpr std::array controls{Control::Up,   Control::Down, Control::Left, Control::Right,
                                              Control::Undo, Control::Undo, Control::Redo, Control::Use};
                const Control control = controls.at(random.below(controls.size()));
                undone += int{control == Control::Undo && scene.canUndo()};
                scene.press(control);
                scene.release(control);
                for (int ticks = random.below(6); ticks > 0; --ticks)
                    scene.tick();
                const auto replayed = puzzle::playReplay(puzzle::boardOf(level), plainReplay(scene.replay()));
                QVERIFY2(replayed && stateOf(*replayed) == stateOf(scene.run()), pictureOf(level));
            }
        }
        QVERIFY(undone > 500);
    }

    void aLongRunRewindsThroughEveryStateThatItHad() {
        QStringList rows(12, "#.-.#..|#" + QString(30, '-') + "..");
        rows.prepend("P........" + QString(31, '.') + 'E');
        rows.insert(1, QString(41, '#'));
        const puzzle::Run start(puzzle::boardOf(drawnLevel(rows)));
        puzzle::RunHistory history(start);
        QList<size_t> states;
        // Far more than the states that are kept can cover closely.
        for (int move = 0; move < 400; ++move) {
            for (int tick = 0; tick < 40; ++tick)
                history.advance();
            states.append(qHash(stateOf(history.run())));
            history.advance(puzzle::Move{move % 3 == 0 ? puzzle::Move::Right : puzzle::Move::Left});
        }
        while (!states.isEmpty()) {
            QVERIFY(history.undo());
            QCOMPARE(qHash(stateOf(history.run())), states.takeLast());
        }
        QVERIFY(!history.canUndo());
    }
};

LC_TEST_SUITE(PuzzleUndoTest)

} // namespace lc::test

#include "puzzle_undo_test.moc"
