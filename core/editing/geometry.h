#pragma once

#include "core/level/game.h"

#include <QTransform>

/// The shapes that tools paint, and the ways a piece of a board can be turned.
namespace lc {

/// Both ends included. Each cell shares a side with the one before, so a painted wall has no diagonal gap.
QList<QPoint> lineCells(QPoint from, QPoint to);
/// The rectangle with these two cells as opposite corners.
QRect spanOf(QPoint one, QPoint other);
QList<QPoint> rectangleCells(const QRect& area, bool filled);
/// The cells joined to `from` by their sides that hold the same tile.
QList<QPoint> regionCells(const Grid& grid, QPoint from);
/// `area` moved as little as it takes to lie inside `bounds`. One that is too large keeps its top left inside.
QRect movedInside(QRect area, const QRect& bounds);

/// A quarter turn also turns the tiles that have an axis.
Grid transformedGrid(const Grid& grid, TileTransform turn, const Game& game);
/// Takes a place in tiles, on a board of that size, to where the turn puts it.
QTransform movementOf(TileTransform turn, QSize size);
/// What a board of a new size covers, in the cells of the old one.
QRect keptArea(QSize old, QSize size, Qt::Alignment anchor);
/// The old board stays at the side or corner that `anchor` names.
Grid resizedGrid(const Grid& grid, QSize size, Qt::Alignment anchor);

} // namespace lc
