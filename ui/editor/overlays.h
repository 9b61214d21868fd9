#pragma once

#include "core/editing/live_solver.h"
#include "core/library/runs.h"
#include "ui/pictures/level_painter.h"

namespace lc {

/// What is drawn over the board in the editor. A part that is switched off is empty.
struct Overlays {
    QList<Waypoint> route;
    QList<QLine> patrols;
    Unreachable unreachable;
    QList<DeathCount> deaths;
    QList<QPoint> problemCells;
    /// Set while the time slider is past the start: where everything is then.
    std::optional<QList<Mover>> movers;
    /// Likewise, in a level whose board the solver's run changes.
    std::optional<Grid> board;
    /// The solver's player on a route. On a trail, it is at the point of `tick`.
    std::optional<QPoint> hero;
    QList<QPointF> trail;
    int tick = 0;
    /// What a search that ran out did not get to.
    QList<QPoint> missedCells;
    /// Why the level cannot be won, as in Solution::lines.
    QList<QList<QPointF>> reasonLines;
};

/// What a piece of advice shows on the board while it is pointed at. It takes the place of the overlays.
struct AdvicePreview {
    /// Over the board, so that nobody takes an edit for made.
    QString caption;
    /// The level as an edit would leave it.
    std::optional<Level> level;
    /// The places that it is about, in tiles.
    QList<QRectF> marks;
    QColor colour;
    QList<Waypoint> route;
    QList<QPointF> trail;
};

/// `art` is a painter of the level at hand, and draws what moves.
void paintOverlays(QPainter& painter, const BoardSpace& space, const Overlays& overlays, const Game& game,
                   LevelPainter& art);
void paintAdvice(QPainter& painter, const BoardSpace& space, const AdvicePreview& advice, const Game& game);
/// Lights up the cells that are worked by what is on `from`, or that work it.
void paintLinks(QPainter& painter, const BoardSpace& space, QPoint from, const QList<QPoint>& cells);
/// Jumps that all set off from one place.
void paintReach(QPainter& painter, const BoardSpace& space, const QList<QList<QPointF>>& jumps);
/// Three cells by three, clear but for the tile in the middle, which may be larger than its cell, or what it fires.
QImage tileWithMargin(LevelPainter& art, const Game& game, Tile tile, int side);

} // namespace lc
