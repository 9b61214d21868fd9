#include "core/editing/commands.h"
#include "core/editing/workbench.h"
#include "core/games/games.h"
#include "core/puzzle/board.h"
#include "core/random/random.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>

namespace lc {
namespace {

struct Desk {
    explicit Desk(const QStringList& rows) : model(test::drawnLevel(rows)) {}
    explicit Desk(const Level& level) : model(level) {}

    void drag(ToolKind tool, QPoint from, QPoint to, bool shift = false) {
        bench.setTool(tool);
        bench.press(from, shift);
        bench.moveTo(to, shift);
        bench.release();
    }
    QString rows() const { return test::rowsOf(model.grid()).join('/'); }
    int steps() const { return model.undoStack().count(); }

    LevelModel model;
    Workbench bench{model};
};

void editAtRandom(Desk& desk, Random& random) {
    const auto cell = [&] {
        const int x = random.between(-2, desk.model.grid().width() + 1);
        return QPoint(x, random.between(-2, desk.model.grid().height() + 1));
    };
    const QPoint from = cell();
    const QPoint to = cell();
    const bool shift = random.chance(30);
    Level level = desk.model.level();
    switch (random.below(10)) {
    case 0: {
        const int width = random.between(3, 14);
        const int height = random.between(3, 14);
        return desk.bench.resize({width, height}, shift ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignTop);
    }
    case 1:
        return desk.bench.turn(static_cast<Turn>(random.below(4)));
    case 2:
        level.grid = mainGame().generate({"maze", random.next(), Difficulty::Custom, level.grid.size()})->grid;
        return desk.model.replace("Generate", level);
    case 3:
        level.name = QString::number(random.below(3));
        level.properties[puzzle::previewKey] = random.between(1, 2);
        return desk.model.replace("Rename", level, -1);
    case 4:
        desk.bench.select(spanOf(from, to));
        if (const std::unique_ptr<QMimeData> copied{desk.bench.copySelection()}; copied && desk.bench.paste(*copied))
            desk.bench.press(cell());
        return;
    case 5:
        return desk.drag(ToolKind::Select, from, to, shift);
    default:
        desk.bench.chooseTile(static_cast<Tile>(random.below(13)));
        desk.drag(static_cast<ToolKind>(random.below(5)), from, to, shift);
    }
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragPaintsTheLineBetweenAsOneStep() {
        Desk desk({".....", ".....", "....."});
        desk.bench.press({0, 0});
        desk.bench.moveTo({4, 0});
        desk.bench.moveTo({4, 9});
        desk.bench.release();
        QCOMPARE(desk.rows(), "#####/....#/....#");
        QCOMPARE(desk.steps(), 1);
        desk.drag(ToolKind::Eraser, {1, 0}, {2, 0});
        QCOMPARE(desk.rows(), "#..##/....#/....#");
        QCOMPARE(desk.steps(), 2);
    }

    void aLineHasNoDiagonalGap() {
        for (int x = -6; x <= 6; ++x) {
            for (int y = -6; y <= 6; ++y) {
                const QList<QPoint> cells = lineCells({}, {x, y});
                QCOMPARE(cells.last(), QPoint(x, y));
                QCOMPARE(cells.size(), QPoint(x, y).manhattanLength() + 1);
            }
        }
    }

    void aRegionIsEveryLikeCellThatStepsLeadTo() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            Grid grid({9, 7});
            for (int index = 0; index < grid.cellCount(); ++index)
                grid.set(index, random.next() % 5 / 3 + random.next() % 10 / 9);
            const QPoint from = grid.cellAt(round % grid.cellCount());
            QList<QPoint> walked{from};
            for (qsizetype next = 0; next < walked.size(); ++next) {
                for (const QPoint like : grid.find(grid.at(from))) {
                    if ((like - walked[next]).manhattanLength() == 1 && !walked.contains(like))
                        walked.append(like);
                }
            }
            QVERIFY(std::ranges::is_permutation(regionCells(grid, from), walked));
        }
    }

    void shapesAndFill() {
        Desk desk({".....", ".....", ".....", "....."});
        desk.drag(ToolKind::Rectangle, {3, 2}, {-4, 0});
        QCOMPARE(desk.rows(), "####./#..#./####./.....");
        desk.bench.chooseTile(puzzle::Coin);
        desk.drag(ToolKind::Fill, {1, 1}, {4, 3});
        desk.drag(ToolKind::Line, {0, 3}, {3, 2}, true);
        QCOMPARE(desk.rows(), "####./#cc#./####./cccc.");
        desk.drag(ToolKind::Picker, {0, 0}, {0, 0});
        QCOMPARE(desk.bench.tile(), Tile{puzzle::Wall});
        QCOMPARE(desk.bench.tool(), ToolKind::Line);
        desk.drag(ToolKind::Rectangle, {0, 0}, {4, 2}, true);
        QCOMPARE(desk.rows(), "#####/#####/#####/cccc.");
    }

    void placingAStartMovesItAndHarmsNothingOnTheWay() {
        Desk desk({"Pcc.", "#..E", "...."});
        desk.bench.chooseTile(puzzle::Start);
        desk.drag(ToolKind::Brush, {1, 0}, {3, 0});
        QCOMPARE(desk.rows(), ".ccP/#..E/....");
        desk.bench.chooseTile(puzzle::Exit);
        desk.drag(ToolKind::Fill, {1, 2}, {1, 2});
        QCOMPARE(desk.rows(), ".ccP/#.../.E..");
        desk.drag(ToolKind::Brush, {1, 2}, {9, 9});
        QCOMPARE(desk.steps(), 2);
    }

    void turningTurnsTheDangersAxes() {
        Desk desk({"-S..", "P...", "...E"});
        desk.bench.turn(Turn::RotateRight);
        QCOMPARE(desk.rows(), ".P|/..s/.../E..");
        desk.bench.turn(Turn::RotateLeft);
        desk.bench.turn(Turn::FlipHorizontal);
        QCOMPARE(desk.rows(), "..S-/...P/E...");
        desk.bench.turn(Turn::FlipVertical);
        desk.bench.select({2, 2, 2, 1});
        desk.bench.turn(Turn::RotateRight);
        QCOMPARE(desk.rows(), "E.../..sP/..|.");
        QCOMPARE(desk.bench.selectedArea(), QRect(2, 1, 1, 2));
    }

    void aSelectionMovesCopiesAndStaysOnTheBoard() {
        Desk desk({"Pc..", "....", "...E"});
        desk.drag(ToolKind::Select, {0, 0}, {1, 0});
        desk.drag(ToolKind::Select, {0, 0}, {9, 1});
        QCOMPARE(desk.rows(), "..../..Pc/...E");
        const std::unique_ptr<QMimeData> copied(desk.bench.copySelection());
        QVERIFY(desk.bench.paste(*copied));
        desk.bench.press({0, 2});
        QCOMPARE(desk.rows(), "..../...c/Pc.E");
        desk.bench.eraseSelection();
        QCOMPARE(desk.rows(), "..../...c/...E");
    }

    void aDamagedClipboardIsNotPasted() {
        Desk desk({"...", "...", "..."});
        for (const char* bytes : {"", "puzzle 2 1\n\1", "puzzle 1 1\n\77", "other 1 1\n\1", "puzzle -1 -1\n\1"}) {
            QMimeData data;
            data.setData("application/x-levelcrafter-tiles-1", bytes);
            QVERIFY2(!desk.bench.paste(data), bytes);
        }
    }

    void undoOrAnotherToolEndsTheStrokeFirst() {
        Desk desk({"....", "....", "...."});
        desk.bench.press({0, 0});
        desk.bench.undo();
        desk.bench.moveTo({3, 0});
        QCOMPARE(desk.rows(), "..../..../....");
        desk.bench.setTool(ToolKind::Line);
        desk.bench.press({0, 1});
        desk.bench.moveTo({2, 1});
        desk.bench.setTool(ToolKind::Brush);
        desk.bench.moveTo({3, 2});
        QCOMPARE(desk.rows(), "..../###./....");
        // The history list goes straight to the stack.
        desk.bench.press({0, 2});
        desk.model.undoStack().setIndex(0);
        desk.bench.moveTo({3, 2});
        QCOMPARE(desk.rows(), "..../..../....");
    }

    void resizingKeepsTheAnchorAndMendsTheDifficulty() {
        Desk desk({"P....", ".....", ".....", ".....", "....E"});
        desk.bench.resize({8, 8}, Qt::AlignRight | Qt::AlignBottom);
        QCOMPARE(desk.model.grid().find(puzzle::Start), QList{QPoint(3, 3)});
        QCOMPARE(desk.model.level().difficulty, Difficulty::Medium);
        desk.bench.resize({8, 7}, Qt::AlignCenter);
        QCOMPARE(desk.model.level().difficulty, Difficulty::Custom);
    }

    void aStrokeTouchesOnlyItsCellsOnAnyBoard() {
        for (const int side : {12, 512}) {
            Desk desk(mainGame().blankLevel(Difficulty::Custom, {side, side}));
            const QSignalSpy changes(&desk.model, &LevelModel::dataChanged);
            desk.drag(ToolKind::Brush, {2, 3}, {7, 3});
            QCOMPARE(static_cast<const PaintCells*>(desk.model.undoStack().command(0))->cellCount(), 6);
            QCOMPARE(changes.size(), 2);
            QCOMPARE(LevelModel::cellOf(changes.last()[0].toModelIndex()), QPoint(3, 3));
            QCOMPARE(LevelModel::cellOf(changes.last()[1].toModelIndex()), QPoint(7, 3));
        }
    }

    void tooManyMovingThingsAreRefused() {
        Desk desk(mainGame().blankLevel(Difficulty::Custom, {101, 100}));
        const QSignalSpy refusals(&desk.model, &LevelModel::refused);
        desk.bench.chooseTile(puzzle::SawVertical);
        desk.drag(ToolKind::Fill, {0, 0}, {0, 0});
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(desk.steps(), 0);
        desk.drag(ToolKind::Rectangle, {0, 0}, {99, 99}, true);
        QCOMPARE(mainGame().movingThings(desk.model.grid()), 10'000);
    }

    void aCellTellsItsPlaceAndTile() {
        const Desk desk({"...", "..c", "..."});
        QCOMPARE(desk.model.index(1, 2).data(Qt::AccessibleTextRole), "Column 3, row 2: Coin");
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (quint32 seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Desk desk(*mainGame().generate({"starter", seed}));
            // The tester reads every cell at every change, which is slow.
            if (seed < 2)
                new QAbstractItemModelTester(&desk.model, &desk.model);
            QUndoStack& stack = desk.model.undoStack();
            QList<Level> history{desk.model.level()};
            for (int edit = 0; edit < 50; ++edit) {
                if (random.chance(10))
                    desk.bench.undo();
                else
                    editAtRandom(desk, random);
                history.resize(stack.count() + 1);
                history[stack.index()] = desk.model.level();
            }
            QVERIFY(stack.count() > 10);
            for (int index = stack.index(); index >= 0; --index) {
                stack.setIndex(index);
                QVERIFY2(desk.model.level() == history[index], qPrintable(QString("seed %1").arg(seed)));
            }
            while (stack.canRedo()) {
                stack.redo();
                QVERIFY2(desk.model.level() == history[stack.index()], qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

LC_TEST_SUITE(EditingTest)

} // namespace lc

#include "editing_test.moc"
