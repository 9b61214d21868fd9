#include "core/engine/random.h"
#include "core/files/worker_pool.h"
#include "core/games/games.h"
#include "tests/bench/dungeon_boards.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/studio_measures.h"
#include "ui/editor/canvas.h"
#include "ui/editor/editor_page.h"
#include "ui/play/play_page.h"
#include "ui/play/scene/game_view.h"
#include "ui/shell/navigator.h"
#include "ui/shell/studio_window.h"

#include <QApplication>
#include <QTest>

/// The real window at 1920×1080, from an event until its frame is painted.
namespace lc::bench {
namespace {

constexpr int framesInTurn = 400;
constexpr QSize largest(512, 512);

void paintPending() {
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
}

void edit(StudioWindow& window, const Level& level) {
    window.document().open({level});
    window.navigator().goTo(&window.editor());
    QTest::qWait(100);
}

/// Sweeps the brush to and fro in steps of a few cells.
void strokes(StudioWindow& window, const Level& level, Stopwatch& watch) {
    edit(window, level);
    auto* canvas = window.findChild<Canvas*>();
    while (canvas->zoomPercent() != 100 && canvas->zoomPercent() < 400)
        canvas->zoomBy(canvas->zoomPercent() < 100 ? 1 : -1);
    canvas->centreOn(QRectF(level.grid.rect()).center());
    QTest::qWait(100);
    QWidget* board = canvas->viewport();
    for (int frame = 0; frame < framesInTurn; ++frame) {
        const QPoint place(100 + frame % 20 * 55, 100 + frame / 20 % 10 * 64);
        if (frame % 20 == 0) {
            window.editor().session().chooseTile(frame / 200 % 2 == 0 ? 1 : emptyTile);
            QTest::mousePress(board, Qt::LeftButton, {}, place);
        }
        watch.time([&] {
            QTest::mouseMove(board, place);
            paintPending();
        });
        if (frame % 20 == 19)
            QTest::mouseRelease(board, Qt::LeftButton, {}, place);
        QTest::qWait(4);
    }
}

void playFrames(StudioWindow& window, const Level& level, Stopwatch& watch) {
    constexpr Qt::Key held = Qt::Key_Right;
    window.play({.levels = {{{}, level}}, .isPlayTest = true});
    auto* page = window.findChild<PlayPage*>();
    if (!QTest::qWaitFor([page] { return page->phase() != PlayPage::Phase::Loading; }))
        qFatal("The level does not load");
    // Par is looked for once, beside the first seconds of play.
    workerPool()->waitForDone();
    QTest::keyClick(page, Qt::Key_Space);
    QTest::keyPress(page, held);
    for (int frame = 0; frame < framesInTurn; ++frame) {
        watch.time([&] {
            page->ticker().pass(1.0 / 60);
            page->findChild<GameView*>()->viewport()->repaint();
        });
    }
    QTest::keyRelease(page, held);
    window.navigator().back();
}

/// The largest board and one that fills the window take turns, so that both meet the same machine.
bool compare(const QString& what, decltype(&strokes) measure, StudioWindow& window, const std::array<Level, 2>& levels,
             int turns = 3) {
    Stopwatch large;
    Stopwatch fitting;
    for (int turn = 0; turn < turns; ++turn) {
        measure(window, levels[0], large);
        measure(window, levels[1], fitting);
    }
    const bool scales = report(what + " on 512x512, median",
                               QString::asprintf("%.2f ms; filling board %.2f ms", large.wall(50), fitting.wall(50)),
                               large.wall(50) / fitting.wall(50), 1.5);
    return report(what + " on 512x512, 99th percentile, ms", {}, large.wall(99), 8) && scales;
}

/// A floor to run along, under ledges and coins.
Level busyPlatformer(QSize size) {
    const Game& game = *findLevelGame("platformer");
    Level level = game.blankLevel(Difficulty::Custom, size);
    const auto tile = [&game](const char* id) { return game.schema->tileNamed(id).value_or(emptyTile); };
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        const QPoint cell = level.grid.cellAt(index);
        const int height = size.height() - 1 - cell.y();
        const bool isLedge = height % 5 == 0 && (cell.x() + height) % 9 < 5;
        level.grid.set(index, height == 0 || isLedge                 ? tile("wall")
                              : height % 5 == 2 && cell.x() % 7 == 3 ? tile("coin")
                                                                     : emptyTile);
    }
    level.grid.set({1, size.height() - 2}, tile("player"));
    return level;
}

/// Up to 10,000 of one tile, on floors two rows apart, over a corridor to run along.
Level platformerFullOf(Tile piece, QSize size) {
    constexpr int corridorHeight = 3;
    const Game& game = *findLevelGame("platformer");
    Level level = game.blankLevel(Difficulty::Custom, size);
    const auto tile = [&game](const char* id) { return game.schema->tileNamed(id).value_or(emptyTile); };
    int left = 10'000;
    for (int index = level.grid.cellCount() - 1; index >= 0; --index) {
        const QPoint cell = level.grid.cellAt(index);
        const int height = size.height() - 1 - cell.y();
        if (height == 0 || (height > corridorHeight && height % 2 == 0))
            level.grid.set(index, tile("wall"));
        else if (height > corridorHeight && cell.x() % 4 == 0 && left-- > 0)
            level.grid.set(index, piece);
    }
    // The coin lies behind the player, so that par is found at once and the run to the right never ends.
    level.grid.set({0, size.height() - 2}, tile("coin"));
    level.grid.set({2, size.height() - 2}, tile("player"));
    level.rules = game.schema->rulesNeeded(level.grid);
    return level;
}

/// Crates, belts, lasers, gates and blocks all over, under a top row of plates, switches and ice to run along.
Level busyMechanics(QSize size) {
    const Game& game = defaultGame();
    Level level = game.blankLevel(Difficulty::Custom, size);
    const QStringList track{"empty", "plate", "empty", "ice", "ice", "ice", "switch", "cracked"};
    const QStringList pieces{"crate",     "crate+target", "beltLeft", "beltDown", "ice",   "laserRight",
                             "laserDown", "gate",         "blockUp",  "empty",    "empty", "empty"};
    Random random(1);
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        const QPoint cell = level.grid.cellAt(index);
        const QString name = cell.y() == 0 ? track[cell.x() % track.size()] : random.pick(pieces);
        level.grid.set(index, game.schema->tileNamed(index == 0 ? "player" : name).value_or(emptyTile));
    }
    level.grid.set(level.grid.rect().bottomRight(), game.schema->tileNamed("exit").value_or(emptyTile));
    level.rules = game.schema->rulesNeeded(level.grid);
    return level;
}

bool benchWholeBoard(StudioWindow& window) {
    edit(window, defaultGame().blankLevel(Difficulty::Custom, largest));
    auto* canvas = window.findChild<Canvas*>();
    canvas->zoomToFit();
    EditSession& session = window.editor().session();
    session.chooseTile(1);
    session.setTool(ToolKind::Fill);
    Stopwatch fills;
    Stopwatch undos;
    Stopwatch views;
    for (int round = 0; round < 20; ++round) {
        fills.time([&] {
            session.press({256, 256});
            session.release();
            paintPending();
        });
        undos.time([&] {
            session.undo();
            paintPending();
        });
        QTest::qWait(20);
    }
    for (const Level& level : {busyPuzzle(largest), busyPlatformer(largest)}) {
        edit(window, level);
        canvas->zoomToFit();
        for (int round = 0; round < 10; ++round)
            views.time([&] { canvas->viewport()->repaint(); });
    }
    const std::array met{report("Fill of all 512x512, slowest of 20, ms", {}, fills.wall(), 50),
                         report("Undo of that, slowest of 20, ms", {}, undos.wall(), 50),
                         report("A frame zoomed right out, slowest of 20, ms", {}, views.wall(), 50)};
    return std::ranges::all_of(met, std::identity());
}

bool benchDungeonPieces(StudioWindow& window) {
    bool met = true;
    for (const Tile piece : dungeonPieces) {
        const QString what = QString("A dungeon frame with 10,000 of %1").arg(dungeon::tileTable[piece].name);
        met = compare(what, playFrames, window, {dungeonFullOf(piece, largest), dungeonFullOf(piece, {96, 48})}, 1) &&
              met;
    }
    return met;
}

void showAtFullHd(StudioWindow& window) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window does not show");
}

} // namespace

bool benchPieces(const QString& folder) {
    StudioWindow window(folder);
    showAtFullHd(window);
    const QList<TileKind>& kinds = findLevelGame("platformer")->schema->tiles();
    bool met = true;
    for (qsizetype number = 0; number < kinds.size(); ++number) {
        const auto piece = static_cast<Tile>(number);
        if (kinds[piece].since > 1) {
            met = compare("A frame with 10,000 " + kinds[piece].id, playFrames, window,
                          {platformerFullOf(piece, largest), platformerFullOf(piece, {80, 32})}, 1) &&
                  met;
        }
    }
    return benchDungeonPieces(window) && met;
}

bool benchDrawing(const QString& folder) {
    StudioWindow window(folder);
    showAtFullHd(window);
    const auto dungeon = [](QSize size) {
        return findLevelGame("dungeon")->generator->generate({"dungeon", 1, Difficulty::Easy, size}).valueOr({});
    };
    const std::array met{
        compare("A brush stroke", strokes, window, {busyPuzzle(largest), busyPuzzle({44, 28})}),
        benchWholeBoard(window),
        compare("A puzzle frame", playFrames, window, {busyPuzzle(largest), busyPuzzle({60, 31})}),
        compare("A rules 2 frame", playFrames, window, {busyMechanics(largest), busyMechanics({60, 31})}),
        compare("A platformer frame", playFrames, window, {busyPlatformer(largest), busyPlatformer({80, 32})}),
        compare("A dungeon frame", playFrames, window, {dungeon(largest), dungeon({48, 48})})};
    return std::ranges::all_of(met, std::identity());
}

} // namespace lc::bench
