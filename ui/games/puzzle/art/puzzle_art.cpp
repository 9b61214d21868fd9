#include "ui/games/puzzle/art/puzzle_art.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

void paintStartingBeams(QPainter& painter, const BoardSpace& space, const Run& run) {
    const auto brushOf = [&](const char* name) {
        return QBrush(scaledCrisply(sprite(name), {space.side, space.side}));
    };
    const QBrush horizontal = brushOf("puzzle-beam-horizontal");
    const QBrush vertical = brushOf("puzzle-beam-vertical");
    const Board& board = run.board();
    for (const int laser : board.lasers()) {
        const int end = run.beamEnd(laser);
        if (end == laser)
            continue;
        const Point direction = behaviourOf(board.at(laser)).direction;
        const Point first = board.pointOf(laser + board.offsetOf(direction));
        const Point last = board.pointOf(end);
        const QRect lit = QRect::span({first.x(), first.y()}, {last.x(), last.y()}) & space.cells;
        if (!lit.isEmpty())
            painter.fillRect(space.rectOf(lit), direction.x() != 0 ? horizontal : vertical);
    }
}

void paintStart(QPainter& painter, const BoardSpace& space, const Level& level, BoardPainter tiles) {
    tiles.setSide(space.side);
    // No tile of rules 1 has a state, so those boards are spared the making of a run.
    if (game().schema->rulesNeeded(level.grid) == 1)
        return tiles.paint(painter, level.grid, space.cells);
    const Run run(boardOf(level));
    showTileStates(tiles, run);
    tiles.paint(painter, level.grid, space.cells);
    paintStartingBeams(painter, space, run);
}

/// The editor's tiles keep the look that they have in the palette, so only the beams are added.
class BeamArt final : public LevelArt {
public:
    void paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int /*frame*/) override {
        if (std::exchange(m_grid, grid) != grid) {
            const bool hasLasers =
                std::ranges::any_of(std::array<Tile, 4>{LaserUp, LaserDown, LaserLeft, LaserRight}, [&](Tile laser) {
                    return QByteArrayView(grid.tiles()).contains(static_cast<char>(laser));
                });
            m_run = hasLasers ? std::optional(Run(boardOf({.grid = grid}))) : std::nullopt;
        }
        if (m_run)
            paintStartingBeams(painter, space, *m_run);
    }

private:
    Grid m_grid;
    std::optional<Run> m_run;
};

} // namespace

GameArt gameArt() {
    return {.game = &game(),
            .levelArt = [](const Level& /*level*/) -> std::unique_ptr<LevelArt> { return std::make_unique<BeamArt>(); },
            .paintStart = paintStart};
}

void showTileStates(BoardPainter& tiles, const Run& run) {
    const auto isShut = [&](Tile tile) { return run.isSolidNow(behaviourOf(tile).solid); };
    tiles.setSprite(Gate, isShut(Gate) ? "puzzle-gate" : "puzzle-gate-open");
    tiles.setSprite(CoinDoor, isShut(CoinDoor) ? "puzzle-coinDoor" : "puzzle-coinDoor-open");
    tiles.setSprite(Exit, isShut(Exit) ? "puzzle-exit-shut" : "exit");
    tiles.setSprite(Switch, isShut(BlockUp) ? "puzzle-switch" : "puzzle-switch-on");
    for (const Tile block : {BlockUp, BlockDown})
        tiles.setSprite(block, isShut(block) ? "puzzle-blockUp" : "puzzle-blockDown");
}

} // namespace lc::puzzle
