#pragma once

#include "core/level/free_objects.h"

/// Where a free object can be taken hold of, and what dragging it there makes of it. All places are in tiles.
namespace lc {

/// The least that a key moves an object by.
constexpr qreal fineStep = 1.0 / 32;

/// The part of an object that is under the pointer.
struct ObjectHit {
    /// A new handle is the place between two handles, or past the last, where one can be added.
    enum Part { Nothing, Body, Edge, Handle, NewHandle };

    Part part = Nothing;
    int object = -1;
    int handle = 0;
    Qt::Edges edges;

    bool operator==(const ObjectHit&) const = default;
};

/// A step of 0 leaves the value as it is.
qreal snapped(qreal value, qreal step);
QPointF snapped(QPointF place, qreal step);

/// Each would become the handle with its index.
QList<QPointF> newHandlePlaces(const FreeObject& object);
/// The handle or edge within `reach` of a place, if any.
ObjectHit hitOn(const FreeObject& object, int index, QPointF place, qreal reach);
/// The smallest box at a place, so that a large one hides nothing; else one within `reach`; else -1.
int boxAt(const QList<QRectF>& boxes, QPointF place, qreal reach);

FreeObject movedObject(FreeObject object, QPointF distance);
/// Its handles go with its centre.
FreeObject withBoxAndHandles(const FreeObject& object, const QRectF& box);
/// About `distance`, such that the nearer edges of a resizable object, or else its centre, end on the steps.
QPointF snappedMove(const FreeObject& object, QPointF distance, qreal step);
/// As much of `distance` as keeps `box` on the board. One that is over the edge already need not come back.
QPointF moveInside(const QRectF& box, QPointF distance, QSize board);
/// The edges moved by `distance` and snapped. They stay on the board and never cross the others.
QRectF stretchedBox(QRectF box, Qt::Edges edges, QPointF distance, qreal step, QSize board);
/// A box drawn from corner to corner. A side that is hardly drawn is as long as in `usual`. Empty if both are.
QRectF drawnBox(QPointF from, QPointF to, QSizeF usual, qreal step);
QPointF placeInside(QPointF place, QSize board);

} // namespace lc
