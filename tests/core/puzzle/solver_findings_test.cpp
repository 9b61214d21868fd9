#include "core/formats/reading.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/limits.h"
#include "core/level/validation.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QFile>

namespace lc::test {

/// What the solver tells an author about levels of rules 2.
class SolverFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void anUnwinnableLevelSaysWhyAndWhere_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QList<QPoint>>("cells");
        const auto add = [](const char* reason, const QStringList& rows, const QList<QPoint>& cells) {
            QTest::newRow(reason) << rows << QString(reason) << cells;
        };
        add("a beam reaches the start", {"6.P.E"}, {{2, 0}});
        add("walled off", {"Pr#E"}, {{3, 0}});
        add("no key for it", {"PbR.E"}, {{2, 0}});
        add("not every coin", {"PCcE"}, {{1, 0}});
        add("nothing can hold a plate", {"P_.HE"}, {{3, 0}});
        add("no switch", {"PU!E"}, {{1, 0}});
        add("nothing can block it", {"P.E", "#8#"}, {{1, 0}});
        add("no crate can be pushed onto it", {"PO$E"}, {{1, 0}});
        add("cannot be pushed aside", {"P$$.E"}, {{1, 0}});
        add("carry the player past", {"P~~.", "#E##"}, {{1, 1}});
        add("more doors of one colour", {"PrR.RE"}, {{2, 0}, {4, 0}});
        add("more pits or bombs", {"P$O*.E"}, {{2, 0}, {3, 0}});
        add("This crate can reach no target", {"$..", ".P.", "..x"}, {{0, 0}});
        add("These 2 crates can reach no target", {".$$.x", "P...x"}, {{1, 0}, {2, 0}});
        add("No crate can reach this target", {"P....#x", ".$.$.##", "..x..##", ".....##"}, {{6, 0}});
        add("a target of their own", {".$.$.x", "P.....", "..x$..", "..x..."}, {{5, 0}, {2, 2}, {2, 3}});
        // Only a search shows these.
        add("This crate can never be pushed", {"P$.$xx"}, {{3, 0}});
        add("is raised whenever", {"P!UuE"}, {{3, 0}});
        add("must push a crate here", {"....P", "O$...", "##$##", "EO..O"}, {{2, 3}});
        add("never gets to it with its key", {"r%P%RE", "######"}, {{4, 0}});
        add("never gets to it with every coin", {"c%P%CE", "######"}, {{4, 0}});
        add("can no longer get to the exit", {"EP%$x"}, {{0, 0}});
        add("At most 1 of the 2 targets", {"x$%P%$x"}, {{6, 0}});
    }

    void anUnwinnableLevelSaysWhyAndWhere() {
        QFETCH(const QStringList, rows);
        QFETCH(const QString, reason);
        QFETCH(const QList<QPoint>, cells);
        const Solution solution = validate(puzzle::game(), drawnLevel(rows)).solution;
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        LC_VERIFY_HOLDS(solution.reason, reason);
        QCOMPARE(solution.cells, cells);
    }

    void aLevelThatStartsSolvedTakesOneMove() {
        const Solution best = bestOf(drawnLevel({"P$.", "..."}, {".x.", "..."}));
        QVERIFY(best.optimal && best.result.figures["moves"] == 1);
        // Here every move pushes a crate off its target.
        const Level hemmedIn =
            drawnLevel({".......", ".......", "...$...", "..$P$..", "...$...", ".......", "......."},
                       {".......", ".......", "...x...", "..x.x..", "...x...", ".......", "......."});
        QCOMPARE(bestOf(hemmedIn).result.figures["moves"], 6);
    }

    void whatLiesOutsideTheWallsIsLeftAlone() {
        const Level level = drawnLevel({"$.#P$.x#c", "..#....#$"}, {"x........", "........."});
        const Solution best = bestOf(level);
        QVERIFY(winsAsClaimed(level, best) && best.optimal && best.result.figures["moves"] == 2);
        Budget budget = Budget::ofSteps(firstParSteps);
        const Unreachable unreachable = puzzle::game().solver->unreachable(level, budget);
        QCOMPARE(unreachable.prizes, QList<QPoint>({{8, 0}}));
        QVERIFY(unreachable.cells.contains({1, 1}) && !unreachable.cells.contains({3, 1}));
    }

    void parHasAPersonsPaceAndARouteThroughEachCellOfASlide() {
        const Level level = drawnLevel({"P~~~.$x#", "#####E##"});
        Budget budget = Budget::ofSteps(parSteps);
        const SolverReport report = puzzle::game().solver->study(level, bestOf(level).replay, budget);
        QVERIFY(winsAsClaimed(level, report.par, puzzle::humanPace) && report.par.optimal);
        QCOMPARE(report.par.result.figures["moves"], 3);
        QList<QPoint> cells;
        for (const Waypoint& waypoint : report.route) {
            cells << waypoint.cell;
            QCOMPARE(waypoint.waitTicks, 0);
            QCOMPARE(waypoint.pushed, waypoint.cell == QPoint(5, 0));
        }
        QCOMPARE(cells, QList<QPoint>({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {5, 1}}));
        QCOMPARE(report.estimate->reasons, QStringList({"1 line(s) of pushes", "1 slide(s) or mechanism(s)"}));
        QCOMPARE(puzzle::game().rules->medal(bestOf(level).result, *findPar(puzzle::game(), level)), Medal::Gold);
    }

    void aKnownWinGivesAParWithNoStepsToSearch() {
        const Level level = drawnLevel({"P....", ".$.$.", "x...x"});
        Budget none = Budget::ofSteps(0);
        const Solution par = puzzle::game().solver->study(level, bestOf(level).replay, none).par;
        QVERIFY(winsAsClaimed(level, par, puzzle::humanPace) && !par.optimal);
    }

    void aChaserThatOnlyAFastRunEscapesLeavesAWarning() {
        const Level level = drawnLevel({"P..............X", "###########E####"});
        const Validation validation = validate(puzzle::game(), level);
        QVERIFY(validation.solution.isWinnable());
        Budget budget = Budget::ofSteps(parSteps);
        const SolverReport report = puzzle::game().solver->study(level, validation.solution.replay, budget);
        QCOMPARE(report.par.verdict, Verdict::Unwinnable);
        LC_VERIFY_HOLDS(report.warnings.join(' '), "faster than a person");
    }

    void aRoomWithCratesToSpareIsDecidedInFewSteps() {
        const Level level =
            drawnLevel({"P.....#......r", "..$...#..$....", "....$.#.......", "......O....$..", "..$...#.......",
                        "......#...c...", "###R##########", "......#.......", "..c...#...x...", "...$..........",
                        "......#.......", "..-...#####OO#", "......#.......", "..c...#......E"});
        QVERIFY(validate(puzzle::game(), level, Budget::ofSteps(1'000'000)).solution.isWinnable());
    }

    void theLargestBoardIsDecidedWithoutTryingItsCrates() {
        constexpr int side = limits::maxBoardSide;
        Level level = drawnLevel(QStringList(side, QString(side, '.')));
        level.grid.fill(QRect(0, side - 2, side, 1), puzzle::Wall);
        level.grid.set(QPoint(7, side - 2), puzzle::DoorRed);
        level.grid.set(QPoint(0, side - 1), puzzle::Exit);
        level.grid.set(QPoint(0, 0), puzzle::Start);
        for (int crate = 1; crate < 50; ++crate)
            level.grid.set(QPoint(10 * crate, 9 * crate), puzzle::Crate);
        level.rules = 2;
        const Solution solution = validate(puzzle::game(), level, Budget::ofSteps(4'000'000)).solution;
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(solution.cells, QList<QPoint>({{7, side - 2}}));
    }

    void aWayThatOutlastsARunIsNoWin() {
        // 37,000 moves fit into two hours at one a tick, but not at a person's pace.
        QStringList rows;
        for (int y = 0; y < 149; ++y)
            rows << (y % 2 == 0 ? QString(500, '.') : QString(499, '#').insert(y % 4 == 1 ? 499 : 0, '.'));
        rows.first().replace(0, 2, "Pr");
        rows.last().back() = 'E';
        const Level level = drawnLevel(rows);
        Budget budget = Budget::ofSteps(validationSteps);
        LC_VERIFY_HOLDS(puzzle::findWin(level, puzzle::humanPace, budget).reason, "2 hours");
        QVERIFY(puzzle::findWin(level, 1, budget).isWinnable());
    }

    void aCancelledSearchStopsAtOnce() {
        Cancellation cancellation;
        cancellation.cancel();
        Budget budget = Budget::ofSteps(Budget::endlessSteps, cancellation);
        QCOMPARE(puzzle::game().solver->solve(drawnLevel({"P....", ".$.$.", "x...x"}), budget).verdict,
                 Verdict::Unknown);
        QVERIFY(budget.stepsSpent() < 100);
    }

    void microbanIsSolvedInTheFewestMoves() {
        const QString folder = LC_SOURCE_DIR "/../shared/data/sokoban/";
        if (!QFile::exists(folder + "microban.xsb"))
            QSKIP("Other people's levels are not part of the project, and are not in ../shared/data/sokoban.");
        const Result<ReadContents> read = readFile(folder + "microban.xsb");
        LC_VERIFY_OK(read);
        const QByteArrayList rows = contentsOf(folder + "microban-fewest.tsv").split('\n');
        // The benchmark has the harder ones.
        for (int at = 0; at < 35; ++at) {
            const Solution best = bestOf(read->levels[at]);
            QVERIFY(best.optimal);
            QCOMPARE(best.result.figures["moves"], rows[at + 1].split('\t')[1].toInt());
        }
    }

private:
    static Solution bestOf(const Level& level) {
        Budget budget = Budget::ofSteps(validationSteps);
        return puzzle::game().solver->solve(level, budget);
    }
};

LC_TEST_SUITE(SolverFindingsTest);

} // namespace lc::test

#include "solver_findings_test.moc"
