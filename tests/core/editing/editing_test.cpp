#include "core/editing/commands.h"
#include "core/editing/edit_session.h"
#include "core/engine/random.h"
#include "core/games/games.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>

namespace lc {
namespace {

struct DocumentController {
    explicit DocumentController(const QStringList& rows) : model(test::drawnLevel(rows)) {}
    explicit DocumentController(const Level& level) : model(level) {}

    void drag(ToolKind tool, QPoint from, QPoint to, bool shift = false) {
        session.setTool(tool);
        session.press(from, shift);
        session.moveTo(to, shift);
        session.release();
    }
    QString rows() const { return test::rowsOf(model.grid()).join('/'); }
    int steps() const { return model.undoStack().count(); }

    LevelModel model;
    EditSession session{model};
};

void editAtRandom(DocumentController& documentController, Random& random) {
    const auto cell = [&] {
        const int x = random.between(-2, documentController.model.grid().width() + 1);
        return QPoint(x, random.between(-2, documentController.model.grid().height() + 1));
    };
    const QPoint from = cell();
    const QPoint to = cell();
    const bool shift = random.chance(30);
    Level level = documentController.model.level();
    switch (random.below(10)) {
    case 0: {
        const int width = random.between(3, 14);
        const int height = random.between(3, 14);
        return documentController.session.resize({width, height},
                                                 shift ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignTop);
    }
    case 1:
        return documentController.session.turn(static_cast<Turn>(random.below(4)));
    case 2:
        level.grid =
            defaultGame().generator->generate({"maze", random.next(), Difficulty::Custom, level.grid.size()})->grid;
        return documentController.model.replace("Generate", level);
    case 3:
        level.name = QString::number(random.below(3));
        level.properties[puzzle::previewKey] = random.between(1, 2);
        return documentController.model.replace("Rename", level, -1);
    case 4:
        documentController.session.select(spanOf(from, to));
        if (const std::unique_ptr<QMimeData> copied{documentController.session.copySelection()};
            copied && documentController.session.paste(*copied))
            documentController.session.press(cell());
        return;
    case 5:
        return documentController.drag(ToolKind::Select, from, to, shift);
    default:
        documentController.session.chooseTile(static_cast<Tile>(random.below(13)));
        documentController.drag(static_cast<ToolKind>(random.below(5)), from, to, shift);
    }
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragPaintsTheLineBetweenAsOneStep() {
        DocumentController documentController({".....", ".....", "....."});
        documentController.session.press({0, 0});
        documentController.session.moveTo({4, 0});
        documentController.session.moveTo({4, 9});
        documentController.session.release();
        QCOMPARE(documentController.rows(), "#####/....#/....#");
        QCOMPARE(documentController.steps(), 1);
        documentController.drag(ToolKind::Eraser, {1, 0}, {2, 0});
        QCOMPARE(documentController.rows(), "#..##/....#/....#");
        QCOMPARE(documentController.steps(), 2);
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
        DocumentController documentController({".....", ".....", ".....", "....."});
        documentController.drag(ToolKind::Rectangle, {3, 2}, {-4, 0});
        QCOMPARE(documentController.rows(), "####./#..#./####./.....");
        documentController.session.chooseTile(puzzle::Coin);
        documentController.drag(ToolKind::Fill, {1, 1}, {4, 3});
        documentController.drag(ToolKind::Line, {0, 3}, {3, 2}, true);
        QCOMPARE(documentController.rows(), "####./#cc#./####./cccc.");
        documentController.drag(ToolKind::Picker, {0, 0}, {0, 0});
        QCOMPARE(documentController.session.tile(), Tile{puzzle::Wall});
        QCOMPARE(documentController.session.tool(), ToolKind::Line);
        documentController.drag(ToolKind::Rectangle, {0, 0}, {4, 2}, true);
        QCOMPARE(documentController.rows(), "#####/#####/#####/cccc.");
    }

    void placingAStartMovesItAndHarmsNothingOnTheWay() {
        DocumentController documentController({"Pcc.", "#..E", "...."});
        documentController.session.chooseTile(puzzle::Start);
        documentController.drag(ToolKind::Brush, {1, 0}, {3, 0});
        QCOMPARE(documentController.rows(), ".ccP/#..E/....");
        documentController.session.chooseTile(puzzle::Exit);
        documentController.drag(ToolKind::Fill, {1, 2}, {1, 2});
        QCOMPARE(documentController.rows(), ".ccP/#.../.E..");
        documentController.drag(ToolKind::Brush, {1, 2}, {9, 9});
        QCOMPARE(documentController.steps(), 2);
    }

    void turningTurnsTheDangersAxes() {
        DocumentController documentController({"-S..", "P...", "...E"});
        documentController.session.turn(Turn::RotateRight);
        QCOMPARE(documentController.rows(), ".P|/..s/.../E..");
        documentController.session.turn(Turn::RotateLeft);
        documentController.session.turn(Turn::FlipHorizontal);
        QCOMPARE(documentController.rows(), "..S-/...P/E...");
        documentController.session.turn(Turn::FlipVertical);
        documentController.session.select({2, 2, 2, 1});
        documentController.session.turn(Turn::RotateRight);
        QCOMPARE(documentController.rows(), "E.../..sP/..|.");
        QCOMPARE(documentController.session.selectedArea(), QRect(2, 1, 1, 2));
    }

    void aSelectionMovesCopiesAndStaysOnTheBoard() {
        DocumentController documentController({"Pc..", "....", "...E"});
        documentController.drag(ToolKind::Select, {0, 0}, {1, 0});
        documentController.drag(ToolKind::Select, {0, 0}, {9, 1});
        QCOMPARE(documentController.rows(), "..../..Pc/...E");
        const std::unique_ptr<QMimeData> copied(documentController.session.copySelection());
        QVERIFY(documentController.session.paste(*copied));
        documentController.session.press({0, 2});
        QCOMPARE(documentController.rows(), "..../...c/Pc.E");
        documentController.session.eraseSelection();
        QCOMPARE(documentController.rows(), "..../...c/...E");
    }

    void aDamagedClipboardIsNotPasted() {
        DocumentController documentController({"...", "...", "..."});
        for (const char* bytes : {"", "puzzle 2 1\n\1", "puzzle 1 1\n\77", "other 1 1\n\1", "puzzle -1 -1\n\1"}) {
            QMimeData data;
            data.setData("application/x-levelcrafter-tiles-1", bytes);
            QVERIFY2(!documentController.session.paste(data), bytes);
        }
    }

    void undoOrAnotherToolEndsTheStrokeFirst() {
        DocumentController documentController({"....", "....", "...."});
        documentController.session.press({0, 0});
        documentController.session.undo();
        documentController.session.moveTo({3, 0});
        QCOMPARE(documentController.rows(), "..../..../....");
        documentController.session.setTool(ToolKind::Line);
        documentController.session.press({0, 1});
        documentController.session.moveTo({2, 1});
        documentController.session.setTool(ToolKind::Brush);
        documentController.session.moveTo({3, 2});
        QCOMPARE(documentController.rows(), "..../###./....");
        // The history list goes straight to the stack.
        documentController.session.press({0, 2});
        documentController.model.undoStack().setIndex(0);
        documentController.session.moveTo({3, 2});
        QCOMPARE(documentController.rows(), "..../..../....");
    }

    void resizingKeepsTheAnchorAndMendsTheDifficulty() {
        DocumentController documentController({"P....", ".....", ".....", ".....", "....E"});
        documentController.session.resize({8, 8}, Qt::AlignRight | Qt::AlignBottom);
        QCOMPARE(documentController.model.grid().find(puzzle::Start), QList{QPoint(3, 3)});
        QCOMPARE(documentController.model.level().difficulty, Difficulty::Medium);
        documentController.session.resize({8, 7}, Qt::AlignCenter);
        QCOMPARE(documentController.model.level().difficulty, Difficulty::Custom);
    }

    void aStrokeTouchesOnlyItsCellsOnAnyBoard() {
        for (const int side : {12, 512}) {
            DocumentController documentController(defaultGame().blankLevel(Difficulty::Custom, {side, side}));
            const QSignalSpy changes(&documentController.model, &LevelModel::dataChanged);
            documentController.drag(ToolKind::Brush, {2, 3}, {7, 3});
            QCOMPARE(static_cast<const PaintCells*>(documentController.model.undoStack().command(0))->cellCount(), 6);
            QCOMPARE(changes.size(), 2);
            QCOMPARE(LevelModel::cellOf(changes.last()[0].toModelIndex()), QPoint(3, 3));
            QCOMPARE(LevelModel::cellOf(changes.last()[1].toModelIndex()), QPoint(7, 3));
        }
    }

    void tooManyMovingThingsAreRefused() {
        DocumentController documentController(defaultGame().blankLevel(Difficulty::Custom, {101, 100}));
        const QSignalSpy refusals(&documentController.model, &LevelModel::refused);
        documentController.session.chooseTile(puzzle::SawVertical);
        documentController.drag(ToolKind::Fill, {0, 0}, {0, 0});
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(documentController.steps(), 0);
        documentController.drag(ToolKind::Rectangle, {0, 0}, {99, 99}, true);
        QCOMPARE(defaultGame().schema->movingThings(documentController.model.grid()), 10'000);
    }

    void aCellTellsItsPlaceAndTile() {
        const DocumentController documentController({"...", "..c", "..."});
        QCOMPARE(documentController.model.index(1, 2).data(Qt::AccessibleTextRole), "Column 3, row 2: Coin");
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (quint32 seed = 0; seed < 40; ++seed) {
            Random random(seed);
            DocumentController documentController(*defaultGame().generator->generate({"starter", seed}));
            // The tester reads every cell at every change, which is slow.
            if (seed < 2)
                new QAbstractItemModelTester(&documentController.model, &documentController.model);
            QUndoStack& stack = documentController.model.undoStack();
            QList<Level> history{documentController.model.level()};
            for (int edit = 0; edit < 50; ++edit) {
                if (random.chance(10))
                    documentController.session.undo();
                else
                    editAtRandom(documentController, random);
                history.resize(stack.count() + 1);
                history[stack.index()] = documentController.model.level();
            }
            QVERIFY(stack.count() > 10);
            for (int index = stack.index(); index >= 0; --index) {
                stack.setIndex(index);
                QVERIFY2(documentController.model.level() == history[index], qPrintable(QString("seed %1").arg(seed)));
            }
            while (stack.canRedo()) {
                stack.redo();
                QVERIFY2(documentController.model.level() == history[stack.index()],
                         qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

LC_TEST_SUITE(EditingTest)

} // namespace lc

#include "editing_test.moc"
