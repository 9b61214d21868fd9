#include "core/engine/random.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/ui/studio.h"
#include "ui/games/puzzle/puzzle_scene.h"
#include "ui/play/replay_page.h"
#include "ui/shell/import_controller.h"

#include <QSlider>

namespace lc::test {

class ReplayTest : public QObject {
    Q_OBJECT

    static QList<int> stateOf(const puzzle::PuzzleScene& scene) {
        const RunResult result = scene.result();
        QList<int> state{result.tick, result.score, result.merit, result.cell.x(), result.cell.y()};
        for (const puzzle::Danger& danger : scene.run().dangers().all())
            state.append(danger.cell);
        return state;
    }

private slots:
    void seekingToAnyTickIsTheSameAsPlayingToIt() {
        for (const quint32 seed : {1U, 2U, 3U}) {
            const Level level = must(defaultGame().generator->generate({"surprise", seed, Difficulty::Hard}));
            Budget budget = Budget::ofSteps(parSteps);
            const Replay replay = defaultGame()
                                      .solver->study(level, defaultGame().solver->decide(level, budget).replay, budget)
                                      .par.replay;
            puzzle::PuzzleScene scene(level, {});
            scene.watch(replay);
            QList<QList<int>> played{stateOf(scene)};
            while (scene.result().tick < replay.lastTick()) {
                scene.tick();
                played.append(stateOf(scene));
            }
            QVERIFY(scene.result().won());

            Random random(seed);
            for (int jump = 0; jump < 200; ++jump) {
                const int tick = random.below(replay.lastTick());
                scene.seek(tick);
                QCOMPARE(stateOf(scene), played[tick]);
                scene.tick();
                QCOMPARE(stateOf(scene), played[tick + 1]);
            }
        }
    }

    void theViewerPausesStepsSeeksAndChangesSpeed() {
        const Studio studio;
        studio.edit(room("Watched"));
        QVERIFY(studio.waitForSolver());
        studio.click("Watch");
        QCOMPARE(studio.page(), &studio.find<ReplayPage>());
        QCOMPARE(studio.text("prompt"), "The solver’s run");
        Studio::press(Qt::Key_Home);
        QCOMPARE(studio.text("prompt"), "The solver’s run. The first move is still to come.");
        Studio::press(Qt::Key_Space);
        studio.tick(5);
        QCOMPARE(studio.run().tick, 0);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Up, Qt::Key_Space})
            Studio::press(key);
        studio.tick(5);
        QCOMPARE(studio.run().tick, 2 + 2 * 5);

        auto* position = studio.page()->findChild<QSlider*>();
        position->setValue(position->maximum());
        QVERIFY(studio.run().won());
        QVERIFY(studio.text("prompt").startsWith("Won"));
        Studio::press(Qt::Key_Escape);
        QCOMPARE(studio.page(), &studio.window().editor());
    }

    void aSavedReplayOpensOnItsOwn() {
        const Studio studio;
        studio.edit(room("Filmed"));
        Studio::press(Qt::Key_F6);
        Studio::press(Qt::Key_Space);
        studio.walk("DRRRRU");
        const RunResult won = studio.run();
        studio.click("Save replay…");
        studio.chooseFile("film.json");
        QTRY_VERIFY(studio.banner().startsWith("Saved"));

        const Studio friends;
        friends.window().importController().open({studio.pathOf("film.json")});
        QTRY_COMPARE(friends.page(), &friends.find<ReplayPage>());
        QVERIFY(friends.says("The run in “film.json”"));
        Studio::press(Qt::Key_End);
        QCOMPARE(friends.run(), won);
    }

    void aReplayOpensJustBeforeTheFirstMove() {
        const Studio studio;
        const Replay late{.mode = "puzzle", .inputs = {{400, "R"}, {420, "R"}}};
        studio.window().watch(room("Late"), late, "The run of Ada");
        QCOMPARE(studio.run().tick, 390);
        QCOMPARE(studio.text("prompt"), "The run of Ada");
        Studio::press(Qt::Key_Home);
        QCOMPARE(studio.run().tick, 0);
        Studio::press(Qt::Key_End);
        Studio::press(Qt::Key_Space);
        QCOMPARE(studio.run().tick, 390);
    }

    void anIllegalReplayIsRefusedWithItsCause() {
        const Studio studio;
        const Replay early{.mode = "puzzle", .inputs = {{3, "R"}}};
        QWidget* before = studio.page();
        studio.window().importController().open({studio.write("early.json", replayJson(early, room("Early")))});
        QTRY_VERIFY(studio.banner().contains("preview"));
        QCOMPARE(studio.page(), before);
    }
};

LC_TEST_SUITE(ReplayTest)

} // namespace lc::test

#include "replay_test.moc"
