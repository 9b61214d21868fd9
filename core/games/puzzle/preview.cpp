#include "core/games/puzzle/preview.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"

#include <QSet>

namespace lc::puzzle {
namespace {

QList<Mover> dangersAsMovers(const Run& run) {
    QList<Mover> movers;
    for (const Danger& danger : run.dangers().all())
        movers.append({danger.tile, run.board().pointOf(danger.cell)});
    return movers;
}

/// The tile that would look and act at the start of a level as this cell does now.
Tile tileLike(const Run& run, int cell) {
    const Tile tile = run.tiles().at(cell);
    if (tile == BlockUp || tile == BlockDown)
        return run.isSolid(cell) ? BlockUp : BlockDown;
    return (tile == Gate || tile == CoinDoor) && !run.isSolid(cell) ? Tile{Empty} : tile;
}

} // namespace

QList<QLine> PuzzlePreview::patrols(const Level& level) const {
    const Board board(plainLevel(level));
    QList<QLine> lines;
    QSet<std::pair<int, int>> seen;
    for (const int danger : board.dangers()) {
        if (const auto lane = laneOf(board, danger); board.headingOf(danger) != 0 && !seen.contains(lane)) {
            seen.insert(lane);
            lines.append({board.pointOf(lane.first), board.pointOf(lane.second)});
        }
    }
    return lines;
}

QList<Mover> PuzzlePreview::moversAt(const Level& level, int tick) const {
    // The hero is left out, since its death would stop the dangers, unless it holds the gates open.
    Level watched = level;
    for (const QPoint start : game().schema->cellsWith(level.grid, Start)) {
        if (const Tile ground = groundOf(level.grid.at(start)); ground != Plate)
            watched.grid.set(start, ground);
    }
    return dangersAsMovers(playTimeline(Run(boardOf(watched)), {.lastTick = tick}));
}

std::optional<RunSnapshot> PuzzlePreview::snapshotOf(const Level& level, const Replay& replay, int tick) const {
    if (level.rules == 1)
        return std::nullopt;
    const Run run = cursorOf(boardOf(level), replay).runAt(tick);
    RunSnapshot snapshot{level.grid, dangersAsMovers(run)};
    for (int index = 0; index < level.grid.cellCount(); ++index)
        snapshot.grid.set(index, tileLike(run, run.board().cellOf(level.grid.cellAt(index))));
    // They are put into the grid as well, so that the beams that are drawn from it end at them.
    const auto place = [&](Tile thing, QPoint cell) {
        snapshot.grid.set(cell, stacked(thing, groundOf(snapshot.grid.at(cell))));
    };
    for (const int crate : run.crates())
        place(Crate, run.board().pointOf(crate));
    for (const Mover& danger : std::as_const(snapshot.movers))
        place(danger.tile, danger.cell);
    return snapshot;
}

} // namespace lc::puzzle
