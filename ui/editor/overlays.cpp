#include "ui/editor/overlays.h"

#include "ui/art/avatars.h"
#include "ui/art/board_painter.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {
namespace {

constexpr int tileSide = 16;
/// A smaller cell has no room inside an outline, and thousands of them may be in view.
constexpr int smallestOutlinedSide = 5;

void paintOutlines(QPainter& painter, const BoardSpace& space, const QList<QPoint>& cells, const QColor& colour) {
    const qreal width = std::max(1.0, space.side / 18.0);
    painter.setPen(QPen(colour, width));
    painter.setBrush(withAlpha(colour, 0.14));
    for (const QPoint cell : cells) {
        if (!space.cells.contains(cell))
            continue;
        if (space.side < smallestOutlinedSide)
            painter.fillRect(space.rectOf(cell), colour);
        else
            painter.drawRoundedRect(QRectF(space.rectOf(cell)).adjusted(width, width, -width, -width), width, width);
    }
}

void paintUnreachable(QPainter& painter, const BoardSpace& space, const Unreachable& unreachable) {
    // Hatched as well as darkened, since the floor is dark already.
    QImage hatch(space.side, space.side, QImage::Format_ARGB32_Premultiplied);
    hatch.fill(withAlpha(art_colours::ink, 0.5));
    QPainter lines(&hatch);
    lines.setRenderHint(QPainter::Antialiasing);
    lines.setPen(QPen(withAlpha(art_colours::pale, 0.25), std::max(1.0, space.side / 32.0)));
    for (int line = 0; line <= 6 && space.side >= 8; ++line)
        lines.drawLine(QLineF(line * space.side / 3.0, 0, 0, line * space.side / 3.0));
    lines.end();
    for (const QPoint cell : unreachable.cells) {
        if (space.cells.contains(cell))
            painter.drawImage(space.rectOf(cell).topLeft(), hatch);
    }
    paintOutlines(painter, space, unreachable.prizes, art_colours::orange);
}

void paintPatrols(QPainter& painter, const BoardSpace& space, const QList<QLine>& patrols) {
    const qreal inset = space.side * 0.14;
    painter.setPen(QPen(withAlpha(art_colours::orange, 0.5), std::max(1.0, space.side / 40.0)));
    painter.setBrush(withAlpha(art_colours::orange, 0.1));
    for (const QLine& patrol : patrols) {
        if (const QRect lane(patrol.p1(), patrol.p2()); lane.intersects(space.cells))
            painter.drawRoundedRect(QRectF(space.rectOf(lane)).adjusted(inset, inset, -inset, -inset), inset, inset);
    }
}

void paintDeaths(QPainter& painter, const BoardSpace& space, const QList<DeathCount>& deaths) {
    int most = 1;
    for (const DeathCount& place : deaths)
        most = std::max(most, place.count);
    for (const DeathCount& place : deaths) {
        painter.fillRect(space.rectOf(place.cell), withAlpha(art_colours::red, 0.25 + 0.45 * place.count / most));
        if (space.side >= 20) {
            paintTag(painter, space.centreOf(place.cell) + QPointF(1, 1) * space.side * 0.27,
                     std::max(12, space.side / 3), QString::number(place.count), art_colours::white);
        }
    }
}

void paintMissed(QPainter& painter, const BoardSpace& space, const QList<QPoint>& cells) {
    const qreal radius = std::max(7.0, space.side * 0.65);
    for (const QPoint cell : cells) {
        if (!space.cells.contains(cell))
            continue;
        painter.setPen(QPen(art_colours::orange, std::max(2.0, space.side / 14.0)));
        painter.setBrush(withAlpha(art_colours::orange, 0.18));
        painter.drawEllipse(space.centreOf(cell), radius, radius);
        if (space.side >= 10) {
            paintTag(painter, space.centreOf(cell) + QPointF(radius, -radius) * 0.8, std::max(13, space.side / 2), "?",
                     art_colours::orange);
        }
    }
}

/// Only the stretches in view, with a dark rim for a light backdrop.
void paintCurve(QPainter& painter, const BoardSpace& space, const QList<QPointF>& points, const QColor& colour,
                qreal width) {
    QList<QPolygonF> stretches(1);
    for (const QPointF point : points) {
        const QPointF pixel = point * space.side;
        QPolygonF& last = stretches.last();
        // Qt strokes a long line slowly, by the square of its length.
        if (last.size() >= 40)
            stretches.append(QPolygonF{last.last(), pixel});
        else if (last.isEmpty() || (last.last() - pixel).manhattanLength() >= 3)
            last.append(pixel);
    }
    // Clipped only now, so that a part that is repainted alone lines up with the rest.
    stretches.removeIf([view = QRectF(space.rectOf(space.cells)), width](const QPolygonF& stretch) {
        return !view.intersects(stretch.boundingRect().marginsAdded(QMarginsF() + width + 2));
    });
    for (const QPen& pen : {QPen(withAlpha(art_colours::ink, 0.4), width + 2, Qt::SolidLine, Qt::FlatCap),
                            QPen(colour, width, Qt::SolidLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        for (const QPolygonF& stretch : std::as_const(stretches))
            painter.drawPolyline(stretch);
    }
}

void paintReasonLines(QPainter& painter, const BoardSpace& space, const QList<QList<QPointF>>& lines) {
    const qreal width = std::max(2.5, space.side * 0.08);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QList<QPointF>& line : lines) {
        if (line.isEmpty())
            continue;
        paintCurve(painter, space, line, art_colours::red, width);
        painter.setPen(QPen(art_colours::ink, 1));
        painter.setBrush(art_colours::red);
        for (const QPointF end : {line.first(), line.last()})
            painter.drawEllipse(end * space.side, width * 1.5, width * 1.5);
    }
}

void paintTrail(QPainter& painter, const BoardSpace& space, const QList<QPointF>& trail, int ticksPerSecond) {
    const qreal width = std::max(2.0, space.side * 0.06);
    painter.setRenderHint(QPainter::Antialiasing);
    // Nobody moves so far in a tick but by a portal or a return to a checkpoint, where the line breaks.
    constexpr qreal longestStep = 2;
    for (qsizetype first = 0, end = 1; end <= trail.size(); ++end) {
        if (end == trail.size() || QLineF(trail[end - 1], trail[end]).length() > longestStep) {
            paintCurve(painter, space, trail.mid(first, end - first), art_colours::green, width);
            first = end;
        }
    }
    painter.setPen(QPen(withAlpha(art_colours::ink, 0.5), 1));
    painter.setBrush(art_colours::green);
    const int pace = std::max(1, ticksPerSecond / 2);
    for (qsizetype tick = pace; tick < trail.size() && space.side >= 8; tick += pace) {
        const QLineF step(trail[tick - 1], trail[tick]);
        if (step.isNull() || step.length() > longestStep || !QRectF(space.cells).contains(step.p2()))
            continue;
        const QPointF along = (step.p2() - step.p1()) / step.length() * width * 2.2;
        const QPointF aside(-along.y(), along.x());
        const QPointF tip = step.p2() * space.side;
        painter.drawPolygon(QPolygonF{tip + along, tip - along + aside, tip - along - aside});
    }
}

void paintMovers(QPainter& painter, const BoardSpace& space, const Overlays& overlays, const Game& game,
                 LevelPainter& art) {
    QHash<Tile, QImage> pictures;
    for (const Mover& mover : overlays.movers.value_or(QList<Mover>())) {
        if (!space.cells.adjusted(-1, -1, 1, 1).contains(mover.cell))
            continue;
        if (!pictures.contains(mover.tile))
            pictures.insert(mover.tile, tileWithMargin(art, game, mover.tile, space.side));
        painter.drawImage(((mover.cell - QPoint(1, 1) + mover.offset) * space.side).toPoint(), pictures[mover.tile]);
    }
    if (!overlays.hero && (overlays.tick == 0 || overlays.trail.isEmpty()))
        return;
    const QPointF centre = overlays.hero ? space.centreOf(*overlays.hero)
                                         : overlays.trail.value(overlays.tick, overlays.trail.last()) * space.side;
    const QString own = spriteOf(game, "player");
    const QImage hero = sprite(own == "player" ? avatarSprite({}) : own);
    const QImage picture = scaledCrisply(hero, (hero.size() * space.side / tileSide).expandedTo({1, 1}));
    painter.drawImage(centre.toPoint() - QPoint(picture.width(), picture.height()) / 2, picture);
}

} // namespace

void paintOverlays(QPainter& painter, const BoardSpace& space, const Overlays& overlays, const Game& game,
                   LevelPainter& art) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, space.side >= 12);
    paintUnreachable(painter, space, overlays.unreachable);
    paintPatrols(painter, space, overlays.patrols);
    paintDeaths(painter, space, overlays.deaths);
    paintRoute(painter, space, overlays.route, game.traits.ticksPerSecond);
    paintOutlines(painter, space, overlays.problemCells, art_colours::red);
    paintTrail(painter, space, overlays.trail, game.traits.ticksPerSecond);
    paintReasonLines(painter, space, overlays.reasonLines);
    paintMissed(painter, space, overlays.missedCells);
    paintMovers(painter, space, overlays, game, art);
    painter.restore();
}

void paintAdvice(QPainter& painter, const BoardSpace& space, const AdvicePreview& advice, const Game& game) {
    constexpr qsizetype fewMarks = 12;
    constexpr qreal smallestMark = 18;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoute(painter, space, advice.route, game.traits.ticksPerSecond);
    paintTrail(painter, space, advice.trail, game.traits.ticksPerSecond);
    const bool areFew = advice.marks.size() <= fewMarks;
    const qreal width = std::max(2.0, space.side / 16.0);
    // One small cell of a long level would go unnoticed.
    const qreal margin = std::max(0.0, (smallestMark - space.side) / 2);
    for (const QRectF& mark : advice.marks) {
        const QRectF box(mark.topLeft() * space.side, mark.size() * space.side);
        if (areFew) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(art_colours::ink, width + 2), QPen(advice.colour, width)}) {
                painter.setPen(pen);
                painter.drawRoundedRect(box.marginsAdded(QMarginsF() + margin), width, width);
            }
        } else if (mark.intersects(space.cells)) {
            painter.fillRect(box.marginsRemoved(QMarginsF() + space.side / 10.0), withAlpha(advice.colour, 0.45));
        }
    }
    painter.restore();
}

void paintLinks(QPainter& painter, const BoardSpace& space, QPoint from, const QList<QPoint>& cells) {
    constexpr qsizetype mostLines = 12;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, space.side >= 12);
    painter.setPen(
        QPen(withAlpha(art_colours::gold, 0.8), std::max(1.0, space.side / 20.0), Qt::DotLine, Qt::RoundCap));
    for (const QPoint cell : cells.size() <= mostLines ? cells : QList<QPoint>())
        painter.drawLine(space.centreOf(from), space.centreOf(cell));
    paintOutlines(painter, space, cells, art_colours::gold);
    painter.restore();
}

void paintReach(QPainter& painter, const BoardSpace& space, const QList<QList<QPointF>>& jumps) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QList<QPointF>& jump : jumps)
        paintCurve(painter, space, jump, withAlpha(art_colours::teal, 0.85), std::max(1.2, space.side * 0.04));
    painter.restore();
}

QImage tileWithMargin(LevelPainter& art, const Game& game, Tile tile, int side) {
    Grid grid({3, 3});
    grid.set({1, 1}, tile);
    QImage picture(grid.size() * side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (const QString projectile = art.art().projectileOf(tile); !projectile.isEmpty())
        painter.drawImage(side, side, scaledCrisply(sprite(projectile), {side, side}));
    else if (art.art().tallTiles().contains(tile))
        art.paintTiles(painter, {side, grid.rect()}, grid);
    else
        painter.drawImage(side, side,
                          scaledCrisply(sprite(spriteOf(game, game.schema->tiles()[tile].id)), {side, side}));
    painter.end();
    return picture;
}

} // namespace lc
