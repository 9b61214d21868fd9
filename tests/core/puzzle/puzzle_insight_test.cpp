#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

SolverReport insightInto(const Level& level) {
    Budget budget = Budget::ofSteps(parSteps);
    return puzzle::game().solver->study(level, validate(puzzle::game(), level).solution.replay, budget);
}

puzzle::RouteDemands demandsAtPar(const Level& level) {
    const puzzle::Board board(plainLevel(level));
    return demandsOf(board, routeOf(board, puzzle::movesOf(insightInto(level).par.replay.inputs)));
}

} // namespace

class PuzzleInsightTest : public QObject {
    Q_OBJECT

private slots:
    void aCoinIsTakenOnlyIfItPays() {
        // There and back, nine cells cost 90 for moves and 6 for time at par; ten cost more than the coin.
        QCOMPARE(insightInto(drawnLevel({"c........PE"})).par.result.figures["coins"], 1);
        QCOMPARE(insightInto(drawnLevel({"c.........PE"})).par.result.figures["coins"], 0);
        QCOMPARE(insightInto(drawnLevel({"cc.............PE"})).par.result.figures["coins"], 2);
    }

    void theBestIsProvedBeforeTheScoreIsClamped() {
        const Level level = drawnLevel({"cP" + QString(300, '.') + "E"});
        Budget budget = Budget::ofSteps(parSteps);
        const Solution best = puzzle::game().solver->solve(level, budget);
        QVERIFY(best.optimal);
        QCOMPARE(best.result.score, 0);
        QCOMPARE(best.result.merit, 1000 + 100 - 5 * 303 - 2 * 15);
    }

    void manyCoinsGiveAGoodRouteThatIsNotCalledBest() {
        QStringList rows(12, "c..c..c..c..");
        rows.first() = "P...........";
        rows.last() = "....-......E";
        const Level level = drawnLevel(rows);
        const Solution par = insightInto(level).par;
        QVERIFY(winsAsClaimed(level, par, puzzle::humanPace) && !par.optimal);
        QCOMPARE(par.result.figures["coins"], 40);
        QVERIFY(par.result.figures["moves"].toInt() <= 70);
    }

    void thousandsOfCoinsAreSweptUp() {
        Level level = drawnLevel(QStringList(50, QString(50, 'c')));
        level.grid.set(0, puzzle::Start);
        level.grid.set(level.grid.cellCount() - 1, puzzle::Exit);
        const Solution par = insightInto(level).par;
        QVERIFY(winsAsClaimed(level, par, puzzle::humanPace));
        QVERIFY(par.result.figures["coins"].toInt() > 2400);
    }

    void theRouteShowsWaitsAndJumps() {
        const QList<Waypoint> route = insightInto(drawnLevel({"P##.##v#E", "..-...v#v"})).route;
        QCOMPARE(route.first().cell, QPoint(0, 0));
        QCOMPARE(route.last().cell, QPoint(8, 0));
        QVERIFY(route[route.size() - 2].jumped && !route.last().jumped);
        QVERIFY(std::any_of(route.begin(), route.end(), [](const Waypoint& at) { return at.waitTicks > 0; }));
    }

    void aLevelTooFastForAPersonIsValidButWarnedOf() {
        // The saw reaches the junction at tick 27, and the player cannot be past it by then at a person's pace.
        const Level level = drawnLevel({"s......P", "###.####", "###E####"});
        QVERIFY(validate(puzzle::game(), level).isValid());
        const SolverReport insight = insightInto(level);
        QCOMPARE(insight.par.verdict, Verdict::Unwinnable);
        QVERIFY(insight.warnings.join(' ').contains("faster than a person"));
        QCOMPARE(insight.route.last().cell, QPoint(3, 2));
        QVERIFY(!findPar(puzzle::game(), level));
        QCOMPARE(insightInto(drawnLevel({"s......P", "######.#", "######E#"})).warnings, {});
    }

    void theWindowIsWhatIsLeftOfAGapAfterAStep() {
        // The monster is on the crossing every other phase, or at the lane's end one phase in four.
        QCOMPARE(demandsAtPar(drawnLevel({"#P#", "-..", "#E#"})).narrowestWindow, 9 - 4);
        QCOMPARE(demandsAtPar(drawnLevel({"P##", "-..", "E##"})).narrowestWindow, 27 - 4);
        QCOMPARE(demandsAtPar(drawnLevel({"P.E", "###", "-.."})).narrowestWindow, std::nullopt);
    }

    void bombsBesideTheRouteCountOnceAndMoreAfterAShortLook() {
        const QStringList rows{"P*E#*", "...##", "*####"};
        const puzzle::RouteDemands glance = demandsAtPar(drawnLevel(rows, 1));
        QCOMPARE(glance.bombsBeside, 2);
        QVERIFY(glance.points() > demandsAtPar(drawnLevel(rows, 10)).points());
        QCOMPARE(estimateOf(glance).reasons, {"2 bomb(s) beside the route"});
    }

    void aHintLeavesOutCoinsInHand() {
        const Level level = drawnLevel({"cP.E", "#c##"});
        puzzle::Run run(puzzle::boardOf(level));
        while (!run.takesInput())
            run.advance();
        run.advance(puzzle::Move{puzzle::Move::Left});
        run.advance(puzzle::Move{puzzle::Move::Right});
        Budget budget = Budget::ofSteps(firstParSteps);
        QList<QPoint> cells;
        for (const Waypoint& waypoint :
             puzzle::waypointsFrom(run, puzzle::findRemainingRoute(level, run, budget).inputs))
            cells << waypoint.cell;
        QCOMPARE(cells, QList<QPoint>({{1, 0}, {1, 1}, {1, 0}, {2, 0}, {3, 0}}));
    }
};

LC_TEST_SUITE(PuzzleInsightTest);

} // namespace lc::test

#include "puzzle_insight_test.moc"
