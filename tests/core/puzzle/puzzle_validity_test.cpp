#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {
namespace {

QString codesOf(const Validation& validation) {
    QStringList codes;
    for (const Problem& problem : validation.problems)
        codes << problem.code;
    return codes.join(' ');
}

} // namespace

class PuzzleValidityTest : public QObject {
    Q_OBJECT

private slots:
    void problemsNameCauseAndCells_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QList<QPoint>>("cells");
        const auto row = [](const QString& board, const QString& codes, const char* words, const QList<QPoint>& cells) {
            QTest::addRow("%s %s", words, qPrintable(board)) << board << codes << words << cells;
        };
        row(".../.../..E", "player-count", "no start", {});
        row("P../.P./..E", "player-count", "2 starts", {{0, 0}, {1, 1}});
        row("P../.../...", "exit-count", "no exit", {});
        row("P.E/.../..E", "exit-count", "2 exits", {{2, 0}, {2, 2}});
        row(".../.v./...", "player-count exit-count lone-vent", "no start", {});
        row("P../.v./..E", "lone-vent", "leads nowhere", {{1, 1}});
        row("P.E/...", "size-mismatch", "from 3 to 512", {});
        row("P../..#/.*E", "unwinnable", "walled off", {{2, 2}});
        row("-.P/.../..E", "unwinnable", "during the preview", {{2, 0}});
        row("P##/|.E/###", "unwinnable", "during the preview", {{0, 0}});
        row("P|E/###/...", "unwinnable", "never a gap", {{1, 0}});
        row("P####/..-../####E", "unwinnable", "never a gap", {{4, 1}});
        row("P#.##/..-../####E", "", "", {});
    }

    void problemsNameCauseAndCells() {
        QFETCH(const QString, board);
        QFETCH(const QString, words);
        const Validation validation = validate(puzzle::game(), drawnLevel(board.split('/')));
        QTEST(codesOf(validation), "codes");
        const Problem first = validation.problems.value(0);
        QVERIFY2(first.message.contains(words), qPrintable(first.message));
        QTEST(first.cells, "cells");
    }

    void eachDifficultyHasItsSizes() {
        const QList<QList<int>> sides{{5, 6}, {8, 9}, {12}, {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 512}};
        for (const Difficulty difficulty : allDifficulties) {
            const auto fits = [&](QSize size) {
                Level level = puzzle::game().blankLevel(difficulty, size);
                level.grid.set(0, puzzle::Start);
                level.grid.set(1, puzzle::Exit);
                return puzzle::game().schema->check(level).isEmpty();
            };
            for (const int side : {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 512, 513})
                QCOMPARE(fits({side, side}), sides[static_cast<int>(difficulty)].contains(side));
            QCOMPARE(fits({5, 8}), difficulty == Difficulty::Custom);
        }
    }

    void anUndecidedLevelNeedsAProof() {
        const Level level = drawnLevel({"P..", "...", "..E"});
        const auto codesWith = [&](const std::optional<Replay>& proof) {
            return codesOf(validate(puzzle::game(), level, Budget::ofSteps(1), proof));
        };
        QCOMPARE(codesWith({}), "undecided");
        QCOMPARE(codesWith(typedReplay("20R 21R 22D")), "undecided");
        QCOMPARE(codesWith(typedReplay("1R 2R 3D 4D")), "undecided");
        QCOMPARE(codesWith(typedReplay("20R 21R 22D 23D")), "");
    }

    void aCancelledSearchHasNoAnswer() {
        Cancellation cancellation;
        cancellation.cancel();
        const Budget budget = Budget::ofSteps(validationSteps, cancellation);
        QCOMPARE(codesOf(validate(puzzle::game(), drawnLevel({"P..", "...", "..E"}), budget)), "undecided");
    }

    void aBarrierIsFoundAmongDangersThatTakeAgesToRepeat() {
        QStringList rows{"P|E" + QString(60, '#'), ".#" + QString(61, '#')};
        for (const int steps : {23, 29, 31, 37, 41, 43})
            rows << (".#-" + QString(steps, '.')).leftJustified(63, '#') << QString("...").leftJustified(63, '#');
        const Validation validation = validate(puzzle::game(), drawnLevel(rows), Budget::ofSteps(50'000));
        QCOMPARE(codesOf(validation), "unwinnable");
        QCOMPARE(validation.problems.first().cells, {QPoint(1, 0)});
    }

    void playingAWinThroughIsPaidFromTheBudget() {
        // The dangers are shut away, so the search ignores them, but the rules still have to move them.
        QStringList rows(20, QString(500, '-'));
        rows << QString(500, '#') << "P" + QString(498, '.') + "E";
        const Level level = drawnLevel(rows);
        QCOMPARE(codesOf(validate(puzzle::game(), level, Budget::ofSteps(100'000))), "undecided");
        QCOMPARE(codesOf(validate(puzzle::game(), level)), "");
    }

    void aWayLongerThanTwoHoursDoesNotCount() {
        // A very slow player stands in for a very long way.
        Level level = puzzle::game().blankLevel(Difficulty::Custom, {400, 3});
        level.grid.set(QPoint(0, 0), puzzle::Start);
        level.grid.set(QPoint(399, 0), puzzle::Exit);
        const auto verdictAt = [&](int pace) {
            Budget budget = Budget::ofSteps(validationSteps);
            return puzzle::findWin(level, pace, budget);
        };
        QVERIFY(winsAsClaimed(level, verdictAt(360), 360));
        QCOMPARE(verdictAt(362).verdict, Verdict::Unwinnable);
        QVERIFY(verdictAt(362).reason.contains("2 hours"));
    }
};

LC_TEST_SUITE(PuzzleValidityTest);

} // namespace lc::test

#include "puzzle_validity_test.moc"
