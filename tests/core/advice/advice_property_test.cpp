#include "core/games/puzzle/puzzle_game.h"
#include "tests/core/puzzle/every_state.h"
#include "tests/support/advice_checks.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

namespace lc::test {

/// Sets the advice on seeded puzzles against a search that shares nothing with the solver.
class AdvicePropertyTest : public QObject {
    Q_OBJECT

    static constexpr int lost = -1;

    /// Notes whether any search was too large to finish, after which its answers say nothing.
    struct Oracle {
        int movesOf(const Level& level) {
            if (isTooLarge || puzzle::game().schema->cellsWith(level.grid, puzzle::Start).size() != 1)
                return lost;
            const std::optional<EveryState> every = searchEveryState(puzzle::Run(puzzle::boardOf(level)), 1, 4000);
            isTooLarge = !every;
            return every ? every->fewestMoves.value_or(lost) : lost;
        }
        bool isTooLarge = false;
    };

    static Level withTile(Level level, int index, Tile tile) {
        level.grid.set(index, tile);
        return level;
    }

    static bool isValidAsItStands(const Level& level) { return puzzle::game().schema->check(level).isEmpty(); }

    static int boardCount(int usual) {
        return std::max(usual, qEnvironmentVariableIntValue("LEVELCRAFTER_TEST_BOARDS"));
    }

private slots:
    void theContractHoldsOnJumbledLevels() {
        using namespace puzzle;
        Random random(18);
        int won = 0;
        int mended = 0;
        for (int board = 0; board < boardCount(80); ++board) {
            const Level level = board % 6 == 0 ? jumbledLevel(random) : jumbledMechanicsLevel(random, board % 3 / 2);
            Oracle oracle;
            const int moves = oracle.movesOf(level);
            QList<QPoint> idle;
            QList<QPoint> mending;
            int mostWithOneWall = moves;
            for (int index = 0; index < level.grid.cellCount(); ++index) {
                const Tile tile = level.grid.at(index);
                const Level emptied = withTile(level, index, Empty);
                if (moves == lost && tile != Empty && isValidAsItStands(emptied) && oracle.movesOf(emptied) != lost)
                    mending.append(level.grid.cellAt(index));
                if (moves != lost && tile == Empty)
                    mostWithOneWall = std::max(mostWithOneWall, oracle.movesOf(withTile(level, index, Wall)));
                if (moves != lost && !QList<Tile>{Empty, Wall, Coin, Start, Exit, Target}.contains(tile) &&
                    oracle.movesOf(emptied) == moves)
                    idle.append(level.grid.cellAt(index));
            }
            if (oracle.isTooLarge)
                continue;

            const Advice advice = adviceOn(level);
            QVERIFY2(flawOf(level, advice).isEmpty(), pictureOf(level) + flawOf(level, advice).toUtf8());
            QVERIFY2((advice.shortest ? advice.shortest->length : lost) == moves, pictureOf(level));
            QVERIFY2(advice.idle == idle, pictureOf(level));
            const int hardest = advice.harder.isEmpty() ? moves : advice.harder.first().win.length;
            QVERIFY2(hardest >= mostWithOneWall, pictureOf(level));
            for (const QPoint cell : std::as_const(mending)) {
                const QList<CellChange> emptying{{cell, Empty}};
                QVERIFY2(std::ranges::count(advice.repairs, emptying, &Suggestion::cells) == 1, pictureOf(level));
            }
            for (const Suggestion& first :
                 advice.repairs.mid(0, 1) + advice.harder.mid(0, 1) + advice.easier.mid(0, 1)) {
                const int fewest = oracle.movesOf(first.level);
                QVERIFY2(oracle.isTooLarge || !first.win.isShortest || fewest == first.win.length,
                         pictureOf(first.level));
            }
            QVERIFY2(moves != lost || !advice.repairs.isEmpty(), pictureOf(level));
            ++(moves == lost ? mended : won);
        }
        QVERIFY2(won >= 10 && mended >= 10, qPrintable(QString("%1 won, %2 mended").arg(won).arg(mended)));
    }

    void aRepairOfOneCellIsFoundWheneverOneExists() {
        using namespace puzzle;
        Random random(7);
        int withoutEmptying = 0;
        for (int board = 0; board < boardCount(40); ++board) {
            Level level = game().blankLevel(Difficulty::Custom, {4, 3});
            QList<Tile> tiles{Start, Exit, Wall, Wall, Wall, Wall};
            while (tiles.size() < level.grid.cellCount())
                tiles.append(
                    random.pick(QList<Tile>{Empty, Wall, DoorRed, DoorRed, Gate, Gate, BlockUp, Pit, BeltLeft, Crate}));
            random.shuffle(tiles);
            for (int index = 0; index < tiles.size(); ++index)
                level.grid.set(index, tiles[index]);
            level.rules = game().schema->rulesNeeded(level.grid);
            const Advice advice = adviceOn(level);
            if (advice.shortest)
                continue;
            QVERIFY2(!advice.repairs.isEmpty(), pictureOf(level));
            const QList<CellChange> first = advice.repairs.first().cells;
            withoutEmptying += int{first.size() == 1 && first.first().tile != Empty};
            for (int index = 0; first.size() > 1 && index < level.grid.cellCount(); ++index) {
                for (const auto& row : tileTable) {
                    const Level edited = withTile(level, index, row.tile);
                    QVERIFY2(!isValidAsItStands(edited) || Oracle().movesOf(edited) == lost, pictureOf(edited));
                }
            }
        }
        QVERIFY(withoutEmptying >= 3);
    }
};

LC_TEST_SUITE(AdvicePropertyTest);

} // namespace lc::test

#include "advice_property_test.moc"
