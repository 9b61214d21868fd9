#pragma once

#include "core/editing/object_editor.h"
#include "ui/art/route_painter.h"

namespace lc {

/// What the mouse is over, or else where it would put the kind in hand.
struct ObjectHover {
    ObjectHit hit;
    std::optional<QRectF> ghost;

    bool operator==(const ObjectHover&) const = default;
};

/// The selection with its handles, the hover, and the frame being drawn. `unit` is a point in the painter's pixels.
void paintObjectMarks(QPainter& painter, const BoardSpace& space, const ObjectEditor& editor, const ObjectHover& hover,
                      qreal unit);
/// Faintly, where the objects that move set off from.
void paintRestingPlaces(QPainter& painter, const BoardSpace& space, const QList<FreeObject>& objects, qreal unit);
Qt::CursorShape cursorFor(const ObjectHit& hit);

} // namespace lc
