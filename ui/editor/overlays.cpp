#include "ui/editor/overlays.h"

#include "ui/art/board_painter.h"
#include "ui/art/emblems.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {
namespace {

void paintOutlines(QPainter& painter, const BoardSpace& space, const QList<QPoint>& cells, const QColor& colour) {
    const qreal width = std::max(1.0, space.side / 18.0);
    painter.setPen(QPen(colour, width));
    painter.setBrush(withAlpha(colour, 0.14));
    for (const QPoint cell : cells) {
        if (space.cells.contains(cell))
            painter.drawRoundedRect(QRectF(space.rectOf(cell)).adjusted(width, width, -width, -width), width, width);
    }
}

void paintUnreachable(QPainter& painter, const BoardSpace& space, const Unreachable& unreachable) {
    // Hatched as well as darkened, since the floor is dark already.
    QImage hatch(space.side, space.side, QImage::Format_ARGB32_Premultiplied);
    hatch.fill(withAlpha(arcade::ink, 0.5));
    QPainter lines(&hatch);
    lines.setRenderHint(QPainter::Antialiasing);
    lines.setPen(QPen(withAlpha(arcade::pale, 0.25), std::max(1.0, space.side / 32.0)));
    for (int line = 0; line <= 6 && space.side >= 8; ++line)
        lines.drawLine(QLineF(line * space.side / 3.0, 0, 0, line * space.side / 3.0));
    lines.end();
    for (const QPoint cell : unreachable.cells) {
        if (space.cells.contains(cell))
            painter.drawImage(space.rectOf(cell).topLeft(), hatch);
    }
    paintOutlines(painter, space, unreachable.prizes, arcade::orange);
}

void paintPatrols(QPainter& painter, const BoardSpace& space, const QList<QLine>& patrols) {
    const qreal inset = space.side * 0.14;
    painter.setPen(QPen(withAlpha(arcade::orange, 0.5), std::max(1.0, space.side / 40.0)));
    painter.setBrush(withAlpha(arcade::orange, 0.1));
    for (const QLine& patrol : patrols) {
        if (const QRect lane(patrol.p1(), patrol.p2()); lane.intersects(space.cells))
            painter.drawRoundedRect(QRectF(space.rectOf(lane)).adjusted(inset, inset, -inset, -inset), inset, inset);
    }
}

void paintDeaths(QPainter& painter, const BoardSpace& space, const QList<Deaths>& deaths) {
    int most = 1;
    for (const Deaths& place : deaths)
        most = std::max(most, place.count);
    for (const Deaths& place : deaths) {
        painter.fillRect(space.rectOf(place.cell), withAlpha(arcade::red, 0.25 + 0.45 * place.count / most));
        if (space.side >= 20) {
            paintTag(painter, space.centreOf(place.cell) + QPointF(1, 1) * space.side * 0.27,
                     std::max(12, space.side / 3), QString::number(place.count), arcade::white);
        }
    }
}

void paintMovers(QPainter& painter, const BoardSpace& space, const Overlays& overlays, const GameMode& game) {
    const QSize size(space.side, space.side);
    QHash<Tile, QImage> pictures;
    for (const Mover& mover : overlays.movers.value_or(QList<Mover>())) {
        if (!pictures.contains(mover.tile))
            pictures.insert(mover.tile, scaledCrisply(sprite(spriteOf(game, game.tiles()[mover.tile].id)), size));
        if (space.cells.contains(mover.cell))
            painter.drawImage(space.rectOf(mover.cell).topLeft(), pictures[mover.tile]);
    }
    if (overlays.hero)
        painter.drawImage(space.rectOf(*overlays.hero).topLeft(), scaledCrisply(sprite(avatarSprite({})), size));
}

} // namespace

void paintOverlays(QPainter& painter, const BoardSpace& space, const Overlays& overlays, const GameMode& game) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, space.side >= 12);
    paintUnreachable(painter, space, overlays.unreachable);
    paintPatrols(painter, space, overlays.patrols);
    paintDeaths(painter, space, overlays.deaths);
    paintRoute(painter, space, overlays.route, game.ticksPerSecond());
    paintOutlines(painter, space, overlays.problemCells, arcade::red);
    paintMovers(painter, space, overlays, game);
    painter.restore();
}

} // namespace lc
