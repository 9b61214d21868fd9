#include "core/advice/advise.h"
#include "core/advice/shortcuts.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/advice_checks.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace lc::test {

class PuzzleAdviceTest : public QObject {
    Q_OBJECT

    static Level vault() {
        return drawnLevel(
            {"P.E#..c.", ".###.*..", "..-...*.", "*.##.#..", "..c#S#.c", ".*.#.#*.", "...f....", "c.*..*.c"});
    }

    static Level generatedMaze(int side) {
        return *puzzle::game().generator->generate(
            {.kind = "maze", .seed = 3, .difficulty = Difficulty::Custom, .size = QSize(side, side)});
    }

private slots:
    void eachRecordedCaseIsAnsweredInFull() {
        const QList<QJsonObject> lines = dataLines("puzzle/mechanics-advice.jsonl");
        QCOMPARE(lines.size(), 30);
        for (const QJsonObject& line : lines) {
            const Level level = caseLevel(line);
            const Advice advice = adviceOn(level);
            QVERIFY2(mismatchOf(advice, line).isEmpty(), pictureOf(level) + mismatchOf(advice, line).toUtf8());
            QCOMPARE(flawOf(level, advice), "");
            QVERIFY2(!advice.solution.reason.startsWith("Every way was tried"), pictureOf(level));
        }
    }

    void theFirstRepairIsTheSmallestAndKeepsTheIdea_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<int>("cells");
        const auto add = [](const char* title, const QStringList& rows, int cells) {
            QTest::newRow(title) << rows << cells;
        };
        add("Add “Red key” here", {"P..R.E", "...###", "...###"}, 1);
        add("Add “Vent” here", {"Pv#..", "..#..", "..#.E"}, 1);
        add("Remove this wall", {"P.#.E", "..#..", "..#.."}, 1);
        add("Place the start here", {"...", "...", "..E"}, 1);
        add("Place the exit here", {"P..", "...", "..."}, 1);
        add("Keep only one start", {"P.P", ".P.", "..E"}, 2);
        add("Add “Crate” here", {"P....", ".....", "..x..", "....."}, 1);
        add("Place the start here + Place the exit here", {"....", "....", "...."}, 2);
        add("Clear these 3 cells", {"P###E", "#####", "#####"}, 3);
        add("Move these 3 crates", {"$.....$", ".......", "..xxx..", ".......", "$..P..."}, 6);
    }

    void theFirstRepairIsTheSmallestAndKeepsTheIdea() {
        QFETCH(const QStringList, rows);
        QFETCH(const int, cells);
        const Level level = drawnLevel(rows);
        const Advice advice = adviceOn(level);
        QCOMPARE(flawOf(level, advice), "");
        const auto repair = std::ranges::find(advice.repairs, QString(QTest::currentDataTag()), &Suggestion::title);
        QVERIFY2(repair != advice.repairs.end(), qPrintable(advice.repairs.value(0).title));
        QCOMPARE(repair->cells.size(), cells);
        QVERIFY(validate(puzzle::game(), repair->level).isValid());
        QVERIFY(repair == advice.repairs.begin() || advice.repairs.first().cells.size() < cells);
    }

    void aThingOnAFloorIsIdleOnlyIfTheWholeCellIs() {
        // The ice under the first coin saves a move. The start is never idle, nor is a coin alone.
        const Advice advice = adviceOn(drawnLevel({"Pc..E", "#####", "cc$.."}, {"~~...", ".....", "~.~.."}));
        QCOMPARE(advice.shortest.value().length, 3);
        QCOMPARE(advice.idle, QList<QPoint>({{0, 2}, {2, 2}}));
    }

    void theFewestMovesLeaveCoinsAndTakeVents() {
        const Advice advice = adviceOn(drawnLevel({"Pv....vE", "........", "cccccccc"}));
        QVERIFY(advice.shortest.value().isShortest);
        QCOMPARE(advice.shortest->length, 2);
    }

    void anEasierEditShortensTheWin() {
        const Level level = drawnLevel({"P#E", ".#.", "..."});
        const Suggestion first = adviceOn(level).easier.value(0);
        QCOMPARE(first.cells, QList<CellChange>({{{1, 0}, puzzle::Empty}}));
        QCOMPARE(first.win.length, 2);
    }

    void aShortcutIsFoundAndClosed() {
        const Advice advice = adviceOn(vault());
        QVERIFY(advice.shortcut);
        QCOMPARE(advice.shortcut->win.length, 2);
        QCOMPARE(advice.shortcut->skipped.size(), 15);
        QCOMPARE(flawOf(vault(), advice), "");
        QVERIFY(!advice.shortcut->remedies.isEmpty());
        for (const Suggestion& remedy : advice.shortcut->remedies)
            QVERIFY(remedy.win.length > 10 &&
                    advice::skippedByShortcut(puzzle::game(), remedy.level, remedy.win, {}).isEmpty());
    }

    void noBuiltInPuzzleHasAShortcut() {
        const Game& game = puzzle::game();
        int count = 0;
        for (QDirIterator files(":/levels", {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QJsonObject json = QJsonDocument::fromJson(contentsOf(files.next())).object();
            if (json["mode"] != game.id)
                continue;
            ++count;
            const Level level = caseLevel({{"level", json}});
            Budget budget = Budget::ofSteps(parSteps);
            ShownRun win = advice::playToWin(game, level, game.advisor->findShortest(level, budget), budget).value();
            game.advisor->trace(level, win);
            QVERIFY2(win.isShortest && advice::skippedByShortcut(game, level, win, {}).isEmpty(),
                     qPrintable(level.name));
        }
        QCOMPARE(count, 62);
    }

    void deadEndsAreWhereNoWinIsLeft() {
        QCOMPARE(adviceOn(drawnLevel({"..<P.E", "######", "......"})).deadEnds, QList<QPoint>({{0, 0}, {1, 0}}));
        // The wrong door takes the only key.
        QCOMPARE(adviceOn(drawnLevel({".RrPRE", "######", "......"})).deadEnds, QList<QPoint>({{0, 0}, {1, 0}}));
    }

    void resultsAreToldAsTheyArrive() {
        QList<Advice> told;
        Budget budget = Budget::ofSteps(validationSteps);
        const Advice last = advise(puzzle::game(), vault(), {}, budget, [&](const Advice& so) { told.append(so); });
        QVERIFY(told.size() > 3 && told.first().shortest && told.first().idle.isEmpty() && !told.first().isComplete);
        QVERIFY(last.solution.isWinnable());
        QCOMPARE(told.last().idle, last.idle);
    }

    void aLargeMazeIsMendedInOneCell() {
        Level level = generatedMaze(151);
        Budget budget = Budget::ofSteps(parSteps);
        const QList<Waypoint> route =
            puzzle::game().solver->study(level, puzzle::game().solver->decide(level, budget).replay, budget).route;
        level.grid.set(route[route.size() / 2].cell, puzzle::Wall);
        const Advice advice = adviceOn(level, Budget::ofSteps(3'000'000));
        QCOMPARE(advice.repairs.value(0).cells.size(), 1);
        QCOMPARE(flawOf(level, advice), "");
        QVERIFY(!advice.isComplete);
    }

    void cancellingEndsTheSearchAtOnce() {
        const Level level = generatedMaze(101);
        Cancellation stop;
        Budget budget = Budget::ofSteps(Budget::endlessSteps, stop);
        Budget deciding = Budget::ofSteps(validationSteps);
        const Solution verdict = puzzle::game().solver->decide(level, deciding);
        qint64 spent = -1;
        const Advice advice = advise(puzzle::game(), level, verdict, budget, [&](const Advice& /*advice*/) {
            spent = spent < 0 ? budget.stepsSpent() : spent;
            stop.cancel();
        });
        QVERIFY(advice.shortest && !advice.isComplete);
        QVERIFY(budget.stepsSpent() - spent < 4 * level.grid.cellCount());
    }
};

LC_TEST_SUITE(PuzzleAdviceTest);

} // namespace lc::test

#include "puzzle_advice_test.moc"
