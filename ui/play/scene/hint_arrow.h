#pragma once

#include "ui/art/route_painter.h"

namespace lc {

/// A frame round the cell, and an arrow that leads out of it.
void paintHintArrow(QPainter& painter, const BoardSpace& space, QPoint cell, QPoint direction);

} // namespace lc
