#include "core/editing/edit_session.h"
#include "core/engine/random.h"
#include "core/games/games.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QMimeData>

namespace lc {
namespace {

struct MirroredBoard {
    MirroredBoard(const Level& level, Qt::Orientations mirrors) : model(level) { session.setMirrors(mirrors); }
    MirroredBoard(const QString& rows, Qt::Orientations mirrors)
        : MirroredBoard(test::drawnLevel(rows.split('/')), mirrors) {}

    void choose(const QString& sign) { session.chooseTile(test::drawnLevel({sign}).grid.at(0)); }
    void drag(ToolKind tool, QPoint from, QPoint to, bool shift = false) {
        session.setTool(tool);
        session.press(from, shift);
        session.moveTo(to, shift);
        session.release();
    }
    QString rows() const { return test::rowsOf(model.grid()).join('/'); }

    LevelModel model;
    EditSession session{model};
};

constexpr Qt::Orientations bothMirrors = Qt::Horizontal | Qt::Vertical;

} // namespace

class SymmetryTest : public QObject {
    Q_OBJECT

private slots:
    void directedTilesAreTurnedToMatchInOneStep() {
        MirroredBoard board("..../..../..../....", bothMirrors);
        board.choose(">");
        board.drag(ToolKind::Brush, {0, 0}, {1, 0});
        board.choose("2");
        board.drag(ToolKind::Brush, {0, 1}, {0, 1});
        QCOMPARE(board.rows(), ">><</2..2/8..8/>><<");
        QCOMPARE(board.model.undoStack().count(), 2);
    }

    void aStrokeAcrossAnAxisFacesAsChosenWhereItBegan() {
        for (const ToolKind tool : {ToolKind::Brush, ToolKind::Line}) {
            MirroredBoard board("...../...../.....", Qt::Horizontal);
            board.choose(">");
            board.drag(tool, {0, 0}, {4, 0});
            board.drag(tool, {4, 1}, {0, 1});
            board.drag(tool, {2, 2}, {4, 2});
            QCOMPARE(board.rows(), ">>><</<<>>>/<<>>>");
        }
    }

    void aUniqueTileIsNeitherCopiedNorCovered() {
        MirroredBoard board("...E/..../....", Qt::Horizontal);
        board.choose("P");
        board.drag(ToolKind::Brush, {3, 1}, {3, 1});
        QCOMPARE(board.rows(), "...E/...P/....");
        board.choose("#");
        board.drag(ToolKind::Line, {0, 0}, {0, 2});
        QCOMPARE(board.rows(), "#..E/#..P/#..#");
        board.drag(ToolKind::Eraser, {0, 0}, {0, 2});
        QCOMPARE(board.rows(), "...E/...P/....");
    }

    void anImageKeepsTheFloorThatIsUnderIt() {
        MirroredBoard board("...x/..../....", Qt::Horizontal);
        board.choose("$");
        board.drag(ToolKind::Brush, {0, 0}, {0, 0});
        QCOMPARE(board.model.grid(), test::drawnLevel({"$..$", "....", "...."}, {"...x", "....", "...."}).grid);
    }

    void pastingAndErasingASelectionAreMirroredAndMovingIsNot() {
        MirroredBoard board("P>..../....../......", Qt::Horizontal);
        board.session.select({0, 0, 2, 1});
        const std::unique_ptr<QMimeData> copied(board.session.copySelection());
        QVERIFY(board.session.paste(*copied));
        board.session.press({0, 1});
        QCOMPARE(board.rows(), ".>..../P>..<./......");
        board.drag(ToolKind::Select, {0, 1}, {0, 2});
        QCOMPARE(board.rows(), ".>..../....<./P>....");
        board.session.select({1, 1, 1, 1});
        board.session.eraseSelection();
        QCOMPARE(board.rows(), ".>..../....../P>....");
    }

    void anyPaintingKeepsABoardSymmetricAndIsAsPreviewed() {
        Random random(18);
        for (const Game* game : levelGames()) {
            for (const Qt::Orientations mirrors : {Qt::Orientations(Qt::Horizontal), {Qt::Vertical}, bothMirrors}) {
                MirroredBoard board(game->blankLevel(Difficulty::Custom, {8, 6}), mirrors);
                for (int stroke = 0; stroke < 80; ++stroke) {
                    const auto tile = static_cast<Tile>(random.below(static_cast<int>(game->schema->tiles().size())));
                    if (game->schema->tiles()[tile].is(TileTraits::Unique))
                        continue;
                    board.session.chooseTile(tile);
                    board.session.setTool(static_cast<ToolKind>(random.below(5)));
                    const int steps = board.model.undoStack().count();
                    board.session.press(board.model.grid().cellAt(random.below(48)));
                    board.session.moveTo(board.model.grid().cellAt(random.below(48)) - QPoint(1, 1));
                    Grid previewed = board.model.grid();
                    for (const CellEdit& edit : board.session.preview().edits)
                        previewed.set(edit.cell, edit.tile);
                    board.session.release();

                    const Grid& grid = board.model.grid();
                    QCOMPARE(grid, previewed);
                    QVERIFY(board.model.undoStack().count() <= steps + 1);
                    if (mirrors.testFlag(Qt::Horizontal))
                        QCOMPARE(transformedGrid(grid, TileTransform::FlipHorizontal, *game), grid);
                    if (mirrors.testFlag(Qt::Vertical))
                        QCOMPARE(transformedGrid(grid, TileTransform::FlipVertical, *game), grid);
                }
            }
        }
    }

    void theLockToolLocksAndUnlocksWithoutTouchingTheLevel() {
        MirroredBoard board("..../..../....", {});
        board.drag(ToolKind::Lock, {-1, 0}, {1, 1});
        QCOMPARE(board.session.locks().region(), QRegion(0, 0, 2, 2));
        board.drag(ToolKind::Lock, {1, 0}, {3, 2});
        QCOMPARE(board.session.locks().cells(), QList<QPoint>({{0, 0}, {0, 1}}));
        QCOMPARE(board.model.undoStack().count(), 0);
        board.model.load(board.model.level());
        QVERIFY(board.session.locks().cells().isEmpty());
    }

    void locksStayWithTheirTilesThroughResizesTurnsAndUndo() {
        MirroredBoard board("c...../..c.../....../.....c", {});
        const auto coins = [&] { return board.model.grid().find(test::drawnLevel({"c"}).grid.at(0)); };
        for (const QPoint cell : coins())
            board.session.locks().setLocked({cell, cell}, true);
        for (int turn = 0; turn < 4; ++turn) {
            board.session.transform(static_cast<TileTransform>(turn));
            QCOMPARE(board.session.locks().cells(), coins());
        }
        board.session.resize({9, 7}, Qt::AlignCenter);
        QCOMPARE(board.session.locks().cells(), coins());
        board.session.resize({5, 4}, Qt::AlignRight | Qt::AlignBottom);
        QVERIFY(coins().size() < 3);
        QCOMPARE(board.session.locks().cells(), coins());
        while (board.model.undoStack().canUndo()) {
            board.session.undo();
            QCOMPARE(board.session.locks().cells(), coins());
        }
        board.session.resize({3, 3}, Qt::AlignLeft | Qt::AlignTop);
        board.session.resize({6, 4}, Qt::AlignLeft | Qt::AlignTop);
        QCOMPARE(board.session.locks().cells(), coins());
    }
};

LC_TEST_SUITE(SymmetryTest)

} // namespace lc

#include "symmetry_test.moc"
