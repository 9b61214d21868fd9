#include "core/advice/improve.h"
#include "core/games/puzzle/puzzle_game.h"
#include "tests/support/advice_checks.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

namespace lc::test {

class ImproveTest : public QObject {
    Q_OBJECT

    static Level openRoom() {
        return drawnLevel(
            {"P.......", "........", "........", "........", "........", "........", "........", ".......E"});
    }

    static QList<Suggestion> improved(const Level& level, const ImproveRequest& request) {
        Budget budget = Budget::ofSteps(validationSteps);
        return improve(puzzle::game(), level, request, budget);
    }

    static QList<QList<CellChange>> cellsOf(const QList<Suggestion>& results) {
        QList<QList<CellChange>> cells;
        for (const Suggestion& result : results)
            cells.append(result.cells);
        return cells;
    }

private slots:
    void itReachesALengthInSeveralWaysAndKeepsLockedCells() {
        QList<QPoint> locked{{7, 7}};
        for (int x = 0; x < 8; ++x)
            locked.append({x, 0});
        const QList<Suggestion> results = improved(openRoom(), {.length = 24, .locked = locked, .seed = 1});
        QVERIFY(results.size() >= 3);
        QCOMPARE(results.first().win.length, 24);
        for (const Suggestion& result : results) {
            QCOMPARE(flawOf(openRoom(), result), "");
            QVERIFY(result.win.isShortest && result.win.length > 14);
            QVERIFY(std::ranges::none_of(result.cells, [&](const CellChange& it) { return locked.contains(it.cell); }));
            QCOMPARE(cellsOf(results).count(result.cells), 1);
        }
    }

    void itShortensALevelInFewEdits() {
        const Level level = drawnLevel({"P#...#E", ".#.#.#.", ".#.#.#.", "...#..."});
        const Suggestion best = improved(level, {.length = 12, .locked = {{6, 0}}}).value(0);
        QCOMPARE(best.win.length, 12);
        QCOMPARE(best.cells.size(), 1);
    }

    void itReachesARating() {
        const Suggestion best = improved(openRoom(), {.rating = 4}).value(0);
        QCOMPARE(best.rating, 4);
        Budget budget = Budget::ofSteps(parSteps);
        QCOMPARE(puzzle::game().solver->study(best.level, best.win.replay, budget).estimate.value().rating, 4);
    }

    void theSeedDecidesTheResults() {
        const auto withSeed = [](quint32 seed) { return cellsOf(improved(openRoom(), {.length = 18, .seed = seed})); };
        QVERIFY(withSeed(5) == withSeed(5));
        QVERIFY(withSeed(5) != withSeed(6));
    }

    void aBrokenLevelIsMendedWithinTheLocks() {
        const Level level = drawnLevel({"P.#.E", "..#..", "..#.."});
        const QList<Suggestion> results = improved(level, {.length = 8, .locked = {{2, 0}, {2, 1}}});
        QCOMPARE(results.value(0).cells, QList<CellChange>({{{2, 2}, emptyTile}}));
    }

    void nothingIsOfferedIfNothingIsNeededOrAllowed() {
        QVERIFY(improved(openRoom(), {.length = 14}).isEmpty());
        QList<QPoint> all;
        for (int index = 0; index < 64; ++index)
            all.append(openRoom().grid.cellAt(index));
        QVERIFY(improved(openRoom(), {.length = 30, .locked = all}).isEmpty());
    }
};

LC_TEST_SUITE(ImproveTest);

} // namespace lc::test

#include "improve_test.moc"
