#pragma once

#include "ui/art/route_painter.h"

#include <QRegion>

/// What the board shows of the author's own settings.
namespace lc {

/// The lines about which painting is mirrored.
void paintAxes(QPainter& painter, const BoardSpace& space, QSize board, Qt::Orientations mirrors, qreal pixelRatio);
/// A tint with an outline, and a padlock on each cell that is large enough.
void paintLocks(QPainter& painter, const BoardSpace& space, const QRegion& cells);

} // namespace lc
