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

struct TileFixture {
    explicit TileFixture(const QStringList& rows) : model(test::drawnLevel(rows)) {}
    explicit TileFixture(const Level& level) : model(level) {}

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

void editAtRandom(TileFixture& fixture, Random& random) {
    const auto cell = [&] {
        const int x = random.between(-2, fixture.model.grid().width() + 1);
        return QPoint(x, random.between(-2, fixture.model.grid().height() + 1));
    };
    const QPoint from = cell();
    const QPoint to = cell();
    const bool shift = random.chance(30);
    Level level = fixture.model.level();
    switch (random.below(10)) {
    case 0: {
        const int width = random.between(3, 14);
        const int height = random.between(3, 14);
        return fixture.session.resize({width, height}, shift ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignTop);
    }
    case 1:
        return fixture.session.transform(static_cast<TileTransform>(random.below(4)));
    case 2:
        level.grid =
            defaultGame().generator->generate({"maze", random.next(), Difficulty::Custom, level.grid.size()})->grid;
        return fixture.model.replace("Generate", level);
    case 3:
        level.name = QString::number(random.below(3));
        level.properties[puzzle::previewKey] = random.between(1, 2);
        return fixture.model.replace("Rename", level, -1);
    case 4:
        fixture.session.select(spanOf(from, to));
        if (const std::unique_ptr<QMimeData> copied{fixture.session.copySelection()};
            copied && fixture.session.paste(*copied))
            fixture.session.press(cell());
        return;
    case 5:
        return fixture.drag(ToolKind::Select, from, to, shift);
    default:
        fixture.session.chooseTile(static_cast<Tile>(random.below(std::size(puzzle::paletteTiles))));
        fixture.drag(static_cast<ToolKind>(random.below(5)), from, to, shift);
    }
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aThingAndAFloorShareACell() {
        using namespace puzzle;
        TileFixture fixture({"P~~#", ".$c.", "...E"});
        const auto paint = [&](Tile tile, QPoint from, QPoint to, ToolKind tool = ToolKind::Brush) {
            fixture.session.chooseTile(tile);
            fixture.drag(tool, from, to);
        };
        const auto row = [&](int y) {
            QStringList names;
            for (int x = 0; x < 4; ++x)
                names << fixture.model.game().schema->tiles()[fixture.model.grid().at({x, y})].id;
            return names.join(' ');
        };
        paint(Crate, {1, 0}, {3, 0});
        QCOMPARE(row(0), "player crate+ice crate+ice crate");
        paint(Target, {0, 1}, {2, 1}, ToolKind::Line);
        QCOMPARE(row(1), "target crate+target coin+target empty");

        paint(Start, {1, 0}, {1, 0});
        QCOMPARE(row(0), "empty player+ice crate+ice crate");
        paint(Start, {0, 1}, {0, 1});
        QCOMPARE(row(0), "empty ice crate+ice crate");
        paint(Wall, {2, 1}, {2, 1});
        QCOMPARE(row(1), "player+target crate+target wall empty");

        fixture.drag(ToolKind::Picker, {1, 1}, {1, 1});
        QCOMPARE(fixture.session.tile(), Crate);
        fixture.drag(ToolKind::Eraser, {2, 0}, {1, 0});
        QCOMPARE(row(0), "empty ice ice crate");
        fixture.drag(ToolKind::Eraser, {1, 0}, {3, 0});
        QCOMPARE(row(0), "empty empty empty empty");
    }

    void theRulesNumberFollowsTheTiles() {
        TileFixture fixture({"P..", "...", "..E"});
        const QString revision = revisionHash(fixture.model.level());
        fixture.session.chooseTile(puzzle::Ice);
        fixture.drag(ToolKind::Brush, {0, 0}, {0, 0});
        QCOMPARE(fixture.model.level().rules, 2);
        fixture.session.undo();
        QCOMPARE(revisionHash(fixture.model.level()), revision);
    }

    void aFastDragPaintsTheLineBetweenAsOneStep() {
        TileFixture fixture({".....", ".....", "....."});
        fixture.session.press({0, 0});
        fixture.session.moveTo({4, 0});
        fixture.session.moveTo({4, 9});
        fixture.session.release();
        QCOMPARE(fixture.rows(), "#####/....#/....#");
        QCOMPARE(fixture.steps(), 1);
        fixture.drag(ToolKind::Eraser, {1, 0}, {2, 0});
        QCOMPARE(fixture.rows(), "#..##/....#/....#");
        QCOMPARE(fixture.steps(), 2);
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
        TileFixture fixture({".....", ".....", ".....", "....."});
        fixture.drag(ToolKind::Rectangle, {3, 2}, {-4, 0});
        QCOMPARE(fixture.rows(), "####./#..#./####./.....");
        fixture.session.chooseTile(puzzle::Coin);
        fixture.drag(ToolKind::Fill, {1, 1}, {4, 3});
        fixture.drag(ToolKind::Line, {0, 3}, {3, 2}, true);
        QCOMPARE(fixture.rows(), "####./#cc#./####./cccc.");
        fixture.drag(ToolKind::Picker, {0, 0}, {0, 0});
        QCOMPARE(fixture.session.tile(), Tile{puzzle::Wall});
        QCOMPARE(fixture.session.tool(), ToolKind::Line);
        fixture.drag(ToolKind::Rectangle, {0, 0}, {4, 2}, true);
        QCOMPARE(fixture.rows(), "#####/#####/#####/cccc.");
    }

    void placingAStartMovesItAndHarmsNothingOnTheWay() {
        TileFixture fixture({"Pcc.", "#..E", "...."});
        fixture.session.chooseTile(puzzle::Start);
        fixture.drag(ToolKind::Brush, {1, 0}, {3, 0});
        QCOMPARE(fixture.rows(), ".ccP/#..E/....");
        fixture.session.chooseTile(puzzle::Exit);
        fixture.drag(ToolKind::Fill, {1, 2}, {1, 2});
        QCOMPARE(fixture.rows(), ".ccP/#.../.E..");
        fixture.drag(ToolKind::Brush, {1, 2}, {9, 9});
        QCOMPARE(fixture.steps(), 2);
    }

    void turningTurnsTheDangersAxes() {
        TileFixture fixture({"-S..", "P...", "...E"});
        fixture.session.transform(TileTransform::RotateRight);
        QCOMPARE(fixture.rows(), ".P|/..s/.../E..");
        fixture.session.transform(TileTransform::RotateLeft);
        fixture.session.transform(TileTransform::FlipHorizontal);
        QCOMPARE(fixture.rows(), "..S-/...P/E...");
        fixture.session.transform(TileTransform::FlipVertical);
        fixture.session.select({2, 2, 2, 1});
        fixture.session.transform(TileTransform::RotateRight);
        QCOMPARE(fixture.rows(), "E.../..sP/..|.");
        QCOMPARE(fixture.session.selectedArea(), QRect(2, 1, 1, 2));
    }

    void aSelectionMovesCopiesAndStaysOnTheBoard() {
        TileFixture fixture({"Pc..", "....", "...E"});
        fixture.drag(ToolKind::Select, {0, 0}, {1, 0});
        fixture.drag(ToolKind::Select, {0, 0}, {9, 1});
        QCOMPARE(fixture.rows(), "..../..Pc/...E");
        const std::unique_ptr<QMimeData> copied(fixture.session.copySelection());
        QVERIFY(fixture.session.paste(*copied));
        fixture.session.press({0, 2});
        QCOMPARE(fixture.rows(), "..../...c/Pc.E");
        fixture.session.eraseSelection();
        QCOMPARE(fixture.rows(), "..../...c/...E");
    }

    void aDamagedClipboardIsNotPasted() {
        TileFixture fixture({"...", "...", "..."});
        for (const char* bytes : {"", "puzzle 2 1\n\1", "puzzle 1 1\n\377", "other 1 1\n\1", "puzzle -1 -1\n\1"}) {
            QMimeData data;
            data.setData("application/x-levelcrafter-tiles-1", bytes);
            QVERIFY2(!fixture.session.paste(data), bytes);
        }
    }

    void undoOrAnotherToolEndsTheStrokeFirst() {
        TileFixture fixture({"....", "....", "...."});
        fixture.session.press({0, 0});
        fixture.session.undo();
        fixture.session.moveTo({3, 0});
        QCOMPARE(fixture.rows(), "..../..../....");
        fixture.session.setTool(ToolKind::Line);
        fixture.session.press({0, 1});
        fixture.session.moveTo({2, 1});
        fixture.session.setTool(ToolKind::Brush);
        fixture.session.moveTo({3, 2});
        QCOMPARE(fixture.rows(), "..../###./....");
        // The history list goes straight to the stack.
        fixture.session.press({0, 2});
        fixture.model.undoStack().setIndex(0);
        fixture.session.moveTo({3, 2});
        QCOMPARE(fixture.rows(), "..../..../....");
    }

    void resizingKeepsTheAnchorAndMendsTheDifficulty() {
        TileFixture fixture({"P....", ".....", ".....", ".....", "....E"});
        fixture.session.resize({8, 8}, Qt::AlignRight | Qt::AlignBottom);
        QCOMPARE(fixture.model.grid().find(puzzle::Start), QList{QPoint(3, 3)});
        QCOMPARE(fixture.model.level().difficulty, Difficulty::Medium);
        fixture.session.resize({8, 7}, Qt::AlignCenter);
        QCOMPARE(fixture.model.level().difficulty, Difficulty::Custom);
    }

    void aStrokeTouchesOnlyItsCellsOnAnyBoard() {
        for (const int side : {12, 512}) {
            TileFixture fixture(defaultGame().blankLevel(Difficulty::Custom, {side, side}));
            const QSignalSpy changes(&fixture.model, &LevelModel::dataChanged);
            fixture.drag(ToolKind::Brush, {2, 3}, {7, 3});
            QCOMPARE(changes.size(), 2);
            QCOMPARE(LevelModel::cellOf(changes.last()[0].toModelIndex()), QPoint(3, 3));
            QCOMPARE(LevelModel::cellOf(changes.last()[1].toModelIndex()), QPoint(7, 3));
            fixture.session.undo();
            QCOMPARE(LevelModel::cellOf(changes.last()[0].toModelIndex()), QPoint(2, 3));
            QCOMPARE(LevelModel::cellOf(changes.last()[1].toModelIndex()), QPoint(7, 3));
        }
    }

    void tooManyMovingThingsAreRefused() {
        TileFixture fixture(defaultGame().blankLevel(Difficulty::Custom, {101, 100}));
        const QSignalSpy refusals(&fixture.model, &LevelModel::refused);
        fixture.session.chooseTile(puzzle::SawVertical);
        fixture.drag(ToolKind::Fill, {0, 0}, {0, 0});
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(fixture.steps(), 0);
        fixture.drag(ToolKind::Rectangle, {0, 0}, {99, 99}, true);
        QCOMPARE(defaultGame().schema->movingThings(fixture.model.grid()), 10'000);
    }

    void aCellTellsItsPlaceAndTile() {
        const TileFixture fixture({"...", "..c", "..."});
        QCOMPARE(fixture.model.index(1, 2).data(Qt::AccessibleTextRole), "Column 3, row 2: Coin");
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        for (quint32 seed = 0; seed < 40; ++seed) {
            Random random(seed);
            TileFixture fixture(*defaultGame().generator->generate({"starter", seed}));
            // The tester reads every cell at every change, which is slow.
            if (seed < 2)
                new QAbstractItemModelTester(&fixture.model, &fixture.model);
            QUndoStack& stack = fixture.model.undoStack();
            QList<Level> history{fixture.model.level()};
            for (int edit = 0; edit < 50; ++edit) {
                if (random.chance(10))
                    fixture.session.undo();
                else
                    editAtRandom(fixture, random);
                history.resize(stack.count() + 1);
                history[stack.index()] = fixture.model.level();
            }
            QVERIFY(stack.count() > 10);
            for (int index = stack.index(); index >= 0; --index) {
                stack.setIndex(index);
                QVERIFY2(fixture.model.level() == history[index], qPrintable(QString("seed %1").arg(seed)));
            }
            while (stack.canRedo()) {
                stack.redo();
                QVERIFY2(fixture.model.level() == history[stack.index()], qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

LC_TEST_SUITE(EditingTest)

} // namespace lc

#include "editing_test.moc"
