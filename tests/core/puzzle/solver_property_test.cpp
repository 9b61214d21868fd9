#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/core/puzzle/brute_force.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

/// The dangers of a small board have shown all that they do by then.
constexpr int bruteForceTicks = 400;

/// Set LEVELCRAFTER_TEST_BOARDS for a longer hunt.
int boardsToTry() {
    return std::max(150, qEnvironmentVariableIntValue("LEVELCRAFTER_TEST_BOARDS"));
}

} // namespace

class SolverPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void verdictAndBestScoreAgreeWithBruteForce_data() {
        QTest::addColumn<int>("pace");
        QTest::newRow("every tick") << 1;
        QTest::newRow("par") << puzzle::humanPace;
    }

    void verdictAndBestScoreAgreeWithBruteForce() {
        QFETCH(const int, pace);
        Random random(pace);
        int winnable = 0;
        for (int board = 0; board < boardsToTry(); ++board) {
            const Level level = jumbledLevel(random);
            Budget budget = Budget::ofSteps(parSteps);
            const Solution best = puzzle::findBestWin(level, pace, budget);
            const EveryRun every = tryEveryRun(level, pace, std::max(bruteForceTicks, best.result.tick));
            if (!every.bestMerit) {
                QVERIFY2(best.verdict == Verdict::Unwinnable, pictureOf(level));
                continue;
            }
            ++winnable;
            QVERIFY2(winsAsClaimed(level, best, pace), pictureOf(level));
            QVERIFY2(best.optimal && best.result.merit == *every.bestMerit, pictureOf(level));
        }
        QVERIFY(winnable > boardsToTry() / 4 && winnable < boardsToTry() * 9 / 10);
    }

    void unreachableCellsAgreeWithBruteForce() {
        Random random(7);
        for (int board = 0; board < boardsToTry(); ++board) {
            const Level level = jumbledLevel(random);
            const QSet<int> visited = tryEveryRun(level, 1, bruteForceTicks).visited;
            Unreachable expected;
            for (int index = 0; index < level.grid.cellCount(); ++index) {
                const Tile tile = level.grid.at(index);
                if (tile != puzzle::Wall && tile != puzzle::Bomb && !visited.contains(index))
                    expected.cells << level.grid.cellAt(index);
                if (tile == puzzle::Coin && !visited.contains(index))
                    expected.prizes << level.grid.cellAt(index);
            }
            Budget budget = Budget::ofSteps(validationSteps);
            const Unreachable found = puzzle::game().solver->unreachable(level, budget);
            QVERIFY2(found.cells == expected.cells && found.prizes == expected.prizes, pictureOf(level));
        }
    }

    void aShortBudgetNeverGivesAFalseAnswer() {
        Random random(8);
        for (int board = 0; board < boardsToTry(); ++board) {
            const Level level = jumbledLevel(random);
            Budget plenty = Budget::ofSteps(parSteps);
            const Solution best = puzzle::game().solver->solve(level, plenty);
            for (qint64 steps = 0; steps < plenty.stepsSpent(); steps += 1 + steps / 8) {
                Budget budget = Budget::ofSteps(steps);
                const Solution hurried = puzzle::game().solver->solve(level, budget);
                QVERIFY2(hurried.verdict == best.verdict || hurried.verdict == Verdict::Unknown, pictureOf(level));
                QVERIFY2(!hurried.isWinnable() || winsAsClaimed(level, hurried), pictureOf(level));
                QVERIFY2(!hurried.optimal || hurried.result.merit == best.result.merit, pictureOf(level));
            }
        }
    }

    void followingAHintFromAnywhereWins() {
        Random random(9);
        int followed = 0;
        for (int board = 0; board < 2 * boardsToTry(); ++board) {
            const Level level = jumbledLevel(random);
            puzzle::Run run(puzzle::boardOf(level));
            for (int ticks = random.between(0, 70); ticks > 0; --ticks) {
                const puzzle::Move move{static_cast<puzzle::Move::Kind>(random.below(4))};
                run.advance(random.chance(10) ? std::optional(move) : std::nullopt);
            }
            Budget budget = Budget::ofSteps(firstParSteps);
            const puzzle::RemainingRoute way = puzzle::findRemainingRoute(level, run, budget);
            if (way.verdict != Verdict::Winnable)
                continue;
            const QList<Waypoint> hint = puzzle::waypointsFrom(run, way.inputs);
            ++followed;
            QVERIFY2(!run.isOver() && hint.first().cell == run.hero(), pictureOf(level));
            follow(run, hint);
            QVERIFY2(run.outcome() == Outcome::Won, pictureOf(level));
        }
        QVERIFY(followed > boardsToTry() / 2);
    }

private:
    static void follow(puzzle::Run& run, const QList<Waypoint>& hint) {
        using puzzle::Move;
        while (!run.takesInput() && !run.isOver())
            run.advance();
        for (qsizetype at = 1; at < hint.size(); ++at) {
            for (int idle = hint[at - 1].waitTicks + (at > 1 ? puzzle::humanPace - 1 : 0); idle > 0; --idle)
                run.advance();
            run.advance(hint[at].jumped ? Move{Move::VentJump, hint[at].cell}
                                        : Move::between(run.hero(), hint[at].cell));
        }
    }
};

LC_TEST_SUITE(SolverPropertyTest);

} // namespace lc::test

#include "solver_property_test.moc"
