#include "core/editing/live_solver.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QThread>

namespace lc {

class LiveSolverTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverNeverTellsOfAnOlderBoard() {
        LevelModel model(test::drawnLevel({"P...", "....", "...E"}));
        const LiveSolver solver(model);
        QList<Verdict> told;
        connect(&solver, &LiveSolver::updated, this,
                [&] { told.append(solver.analysis().validation.solution.verdict); });
        for (int y = 0; y < 3; ++y) {
            // Long enough for the answer about the open board to be on its way.
            QThread::msleep(20);
            model.place("Wall", {{{1, y}, *model.game().schema->tileNamed("wall")}});
        }
        QTRY_COMPARE(solver.analysis().progress, LevelAnalysis::Finished);
        QVERIFY(!told.contains(Verdict::Winnable));
        QCOMPARE(solver.analysis().validation.problems.first().code, "unwinnable");
        QVERIFY(solver.analysis().unreachable.cells.contains(QPoint(2, 0)));

        model.undoStack().undo();
        QTRY_VERIFY(solver.isCurrent() && solver.analysis().progress == LevelAnalysis::Finished);
        QCOMPARE(solver.analysis().insight.par.result.score, 1950);
        QVERIFY(solver.analysis().best.optimal);
    }
};

LC_TEST_SUITE(LiveSolverTest)

} // namespace lc

#include "live_solver_test.moc"
