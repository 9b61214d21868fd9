#pragma once

#include <QColor>
#include <QPixmap>

class QPainter;

namespace lc::dungeon {

/// From 0 up to 1 and back, over that time. Always 0 with reduced motion.
qreal pulse(qreal age, qreal lasts);
/// Over what is only remembered.
QColor unlitTint();
/// Each tint of a picture is made once and cached, so use few.
void drawTinted(QPainter& painter, QPoint corner, const QPixmap& picture, const QColor& tint);

} // namespace lc::dungeon
