#include "core/games/puzzle/puzzle_game.h"
#include "core/level/validation.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

/// The answers under tests/data/puzzle, which come from outside this code.
class PuzzleCasesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRunEndsAsExpected() {
        const QStringList outcomes{"playing", "won", "died"};
        for (const QJsonObject& line : dataLines("puzzle/runs.jsonl")) {
            const Result<RunResult> result =
                puzzle::game().rules->play(caseLevel(line), caseReplay(line["inputs"].toArray()));
            LC_VERIFY_OK(result);
            QJsonObject actual = result->figures;
            actual["outcome"] = outcomes[static_cast<int>(result->outcome)];
            actual["tick"] = result->tick;
            actual["score"] = result->score;
            QCOMPARE(actual, line["expected"].toObject());
        }
    }

    void everyVerdictIsRight() {
        for (const QJsonObject& line : dataLines("puzzle/winnable.jsonl")) {
            const Level level = caseLevel(line);
            const Solution solution = validate(puzzle::game(), level).solution;
            if (line["winnable"].toBool())
                QVERIFY2(winsAsClaimed(level, solution), pictureOf(level));
            else
                QVERIFY2(solution.verdict == Verdict::Unwinnable && !solution.cells.isEmpty(), pictureOf(level));
        }
    }

    void everyBestScoreIsReachedAndProved() {
        for (const QJsonObject& line : dataLines("puzzle/best-scores.jsonl")) {
            const Level level = caseLevel(line);
            for (Budget budget : {Budget::ofSteps(parSteps), Budget::ofSteps(std::numeric_limits<qint64>::max()),
                                  Budget::ofMilliseconds(3'600'000)}) {
                const Solution best = puzzle::game().solver->solve(level, budget);
                QCOMPARE(best.result.score, line["bestScore"].toInt());
                QVERIFY2(best.optimal && winsAsClaimed(level, best), pictureOf(level));
            }
        }
    }

    void everyImprovedReplayWinsAsClaimed() {
        for (const QJsonObject& line : dataLines("puzzle/winnable.jsonl")) {
            if (!line["winnable"].toBool())
                continue;
            const Level level = caseLevel(line);
            Budget budget = Budget::ofSteps(firstParSteps);
            QVERIFY2(winsAsClaimed(level, puzzle::game().solver->solve(level, budget)), pictureOf(level));
        }
    }
};

LC_TEST_SUITE(PuzzleCasesTest);

} // namespace lc::test

#include "puzzle_cases_test.moc"
