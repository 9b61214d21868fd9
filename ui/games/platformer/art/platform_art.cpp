#include "ui/games/platformer/art/platform_art.h"

#include "ui/art/sprites.h"

#include <QPainter>
#include <QtMath>

namespace lc::platformer {
namespace {

/// With its corners cut.
void paintOutline(QPainter& painter, const QRect& box, int dot) {
    painter.fillRect(box.left() + dot, box.top(), box.width() - 2 * dot, dot, art_colours::ink);
    painter.fillRect(box.left() + dot, box.bottom() + 1 - dot, box.width() - 2 * dot, dot, art_colours::ink);
    painter.fillRect(box.left(), box.top() + dot, dot, box.height() - 2 * dot, art_colours::ink);
    painter.fillRect(box.right() + 1 - dot, box.top() + dot, dot, box.height() - 2 * dot, art_colours::ink);
}

/// Gives the face inside the bevel, which is empty if the slab is too thin for one.
QRect paintBevelled(QPainter& painter, const Viewport& viewport, const QRect& box, const QColor& colour) {
    const int dot = dotAt(viewport.side);
    const QColor light = mixed(colour, art_colours::white, 0.55);
    if (box.width() < 4 * dot || box.height() < 4 * dot) {
        const QRect thin(box.topLeft(), box.size().expandedTo({1, 1}));
        painter.fillRect(thin, colour);
        painter.fillRect(thin.left(), thin.bottom() + 1, thin.width(), dot / 2 + 1, withAlpha(art_colours::ink, 0.7));
        painter.fillRect(thin.left(), thin.top(), thin.width(), std::min(dot, thin.height() / 2), light);
        return {};
    }
    paintOutline(painter, box, dot);
    const QRect inside = box.adjusted(dot, dot, -dot, -dot);
    const int shade = inside.height() >= 6 * dot ? 2 * dot : dot;
    const QColor dark = mixed(colour, art_colours::ink, 0.4);
    painter.fillRect(inside & viewport.area, colour);
    painter.fillRect(inside.left(), inside.top(), dot, inside.height(), mixed(colour, art_colours::white, 0.25));
    painter.fillRect(inside.right() + 1 - dot, inside.top(), dot, inside.height(), dark);
    painter.fillRect(inside.left(), inside.bottom() + 1 - shade, inside.width(), shade, dark);
    painter.fillRect(inside.left(), inside.top(), inside.width(), dot, light);
    return inside.adjusted(dot, dot, -dot, -shade);
}

void paintStud(QPainter& painter, QPoint centre, int dot, int dots, const QColor& colour) {
    const QRect core(centre - QPoint(dots, dots) * dot / 2, QSize(dots, dots) * dot);
    paintOutline(painter, core.adjusted(-dot, -dot, dot, dot), dot);
    painter.fillRect(core, colour);
}

/// The stretch of a line, in lengths from its start, that lies between two edges on one axis.
void clipToRange(qreal start, qreal slope, int low, int high, qreal& from, qreal& to) {
    if (qFuzzyIsNull(slope)) {
        to = start < low || start > high ? -1 : to;
        return;
    }
    from = std::max(from, std::min((low - start) / slope, (high - start) / slope));
    to = std::min(to, std::max((low - start) / slope, (high - start) / slope));
}

} // namespace

void paintSlab(QPainter& painter, const Viewport& viewport, const QRect& box, const QColor& colour) {
    const QRect face = paintBevelled(painter, viewport, box, colour);
    const QRect seen = face & viewport.area;
    if (seen.isEmpty() || viewport.side < dotsPerTile / 2)
        return;
    const int dot = dotAt(viewport.side);
    const QColor joint = mixed(colour, qGray(colour.rgb()) < 50 ? art_colours::white : art_colours::ink, 0.22);
    const QColor glint = mixed(colour, art_colours::white, 0.22);
    const int rows = std::max(1, face.height() * 2 / viewport.side);
    const int bricks = std::max(1, qRound(1.0 * face.width() / viewport.side));
    const auto rowTop = [&](int row) { return face.top() + static_cast<int>(qint64{face.height()} * row / rows); };
    const qreal brick = 1.0 * face.width() / bricks;
    for (int row = (seen.top() - face.top()) * rows / face.height(); rowTop(row) <= seen.bottom(); ++row) {
        const int top = rowTop(row);
        if (row > 0)
            painter.fillRect(seen.left(), top, seen.width(), dot, joint);
        for (int column = qFloor((seen.left() - face.left()) / brick) - 1;; ++column) {
            const int left = face.left() + qRound((column + row % 2 * 0.5) * brick);
            if (left > seen.right())
                break;
            if (left > face.left())
                painter.fillRect(left, top, dot, rowTop(row + 1) - top, joint);
            painter.fillRect(QRect(left + 2 * dot, top + (row > 0 ? 2 : 1) * dot, 3 * dot, dot) & face, glint);
        }
    }
}

void paintMovingSlab(QPainter& painter, const Viewport& viewport, const QRect& box, const QColor& colour) {
    const int dot = dotAt(viewport.side);
    if (paintBevelled(painter, viewport, box, colour).width() < 14 * dot)
        return;
    const QColor steel(0x8f, 0x9b, 0xb6);
    for (const int left : {box.left(), box.right() + 1 - 6 * dot})
        paintBevelled(painter, viewport, {left, box.top(), 6 * dot, box.height()}, steel);
    paintStud(painter, box.topLeft() + QPoint(box.width() / 2, box.height() / 2), dot, 2, art_colours::white);
}

void paintGround(QPainter& painter, const Viewport& viewport, const QRect& box, SpriteCache& sprites) {
    constexpr int grassFrame = 14;
    constexpr int earthFrame = 15;
    const int side = viewport.side;
    const QRect seen = box & viewport.area;
    if (seen.isEmpty())
        return;
    painter.save();
    painter.setClipRect(seen, Qt::IntersectClip);
    for (int row = (seen.top() - box.top()) / side; box.top() + row * side <= seen.bottom(); ++row) {
        for (int column = (seen.left() - box.left()) / side; box.left() + column * side <= seen.right(); ++column) {
            const int frame = (row == 0 ? grassFrame : earthFrame) + 16 * static_cast<int>(noiseAt(column, row) % 6);
            sprites.paint(painter, "platformer-wall", frame,
                          {box.topLeft() + QPoint(column, row) * side, QSize(side, side)});
        }
    }
    const int dot = dotAt(side);
    if (side >= dotsPerTile / 2)
        paintOutline(painter, box.adjusted(0, -dot, 0, 0), dot);
    painter.restore();
}

void paintTrack(QPainter& painter, const Viewport& viewport, const QList<QPointF>& track) {
    if (track.size() < 2 || viewport.side < dotsPerTile / 2)
        return;
    const int dot = dotAt(viewport.side);
    const qreal gap = std::max(5.0, viewport.side * 0.375);
    const QRect nearby = viewport.area.adjusted(-2 * dot, -2 * dot, 2 * dot, 2 * dot);
    qreal behind = 0;
    for (qsizetype corner = 1; corner < track.size(); ++corner) {
        const QPointF start = track[corner - 1] * viewport.side;
        const QPointF leg = track[corner] * viewport.side - start;
        const qreal length = std::hypot(leg.x(), leg.y());
        if (qFuzzyIsNull(length))
            continue;
        qreal from = 0;
        qreal to = length;
        clipToRange(start.x(), leg.x() / length, nearby.left(), nearby.right(), from, to);
        clipToRange(start.y(), leg.y() / length, nearby.top(), nearby.bottom(), from, to);
        for (int step = qCeil((behind + std::min(from, length)) / gap); step * gap < behind + to; ++step) {
            // Light on dark, so that one of the two shows on any sky.
            const QPoint place = (start + leg * ((step * gap - behind) / length)).toPoint();
            painter.fillRect(place.x() - dot, place.y() - dot, 2 * dot, 2 * dot, withAlpha(art_colours::ink, 0.45));
            painter.fillRect(place.x() - dot, place.y() - dot, dot, dot, withAlpha(art_colours::white, 0.85));
        }
        behind += length;
    }
    if (track.first() != track.last()) {
        for (const QPointF end : {track.first(), track.last()})
            paintStud(painter, viewport.pixelOf(end), dot, 2, art_colours::pale);
    }
}

} // namespace lc::platformer
