#pragma once

#include "ui/games/platformer/art/backdrop.h"

/// Platforms of any size and colour. Each costs by the part of it that is in sight.
namespace lc::platformer {

void paintSlab(QPainter& painter, const Viewport& viewport, const QRect& box, const QColor& colour);
/// With a steel hub and end caps, so that it differs from a slab when it pauses.
void paintMovingSlab(QPainter& painter, const Viewport& viewport, const QRect& box, const QColor& colour);
/// Earth with grass on top, as the wall tiles are.
void paintGround(QPainter& painter, const Viewport& viewport, const QRect& box, SpriteCache& sprites);
/// A dotted line through points in tiles, with a stud at each end that it has.
void paintTrack(QPainter& painter, const Viewport& viewport, const QList<QPointF>& track);

} // namespace lc::platformer
