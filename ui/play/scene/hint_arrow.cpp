#include "ui/play/scene/hint_arrow.h"

#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {

void paintHintArrow(QPainter& painter, const BoardSpace& space, QPoint cell, QPoint direction) {
    const qreal side = space.side;
    const QPointF along = QPointF(direction) * side;
    const QPointF across(-along.y(), along.x());
    const QPointF base = space.centreOf(cell) + along * 0.3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::green, std::max(2.0, side / 16)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(space.rectOf(cell), side / 8, side / 8);
    painter.setPen(QPen(art_colours::ink, std::max(1.0, side / 24)));
    painter.setBrush(art_colours::green);
    painter.drawPolygon(QPolygonF{base + along * 0.5, base + across * 0.32, base - across * 0.32});
    painter.restore();
}

} // namespace lc
