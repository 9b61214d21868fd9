#include "ui/games/puzzle/vent_marks.h"

#include "ui/art/route_painter.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::puzzle {
namespace {

constexpr int markerPoints = 32;

/// Where the line from the middle of `area` to a place outside leaves it.
QPointF edgeTowards(const QRectF& area, QPointF place) {
    const QPointF way = place - area.center();
    return area.center() + way / std::max(2 * std::abs(way.x()) / area.width(), 2 * std::abs(way.y()) / area.height());
}

void paintMarker(QPainter& painter, const VentMark& mark, const Camera& camera) {
    const qreal size = mark.box.width();
    painter.save();
    painter.translate(mark.box.center());
    painter.rotate(-QLineF(mark.box.center(), camera.pixelOf(mark.vent + QPointF(0.5, 0.5))).angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(art_colours::teal);
    painter.drawPolygon(QPolygonF{{size * 0.95, 0}, {size * 0.5, size * 0.35}, {size * 0.5, -size * 0.35}});
    painter.setPen(QPen(mark.isChosen ? art_colours::white : art_colours::teal, size / 16));
    painter.setBrush(art_colours::ink);
    painter.drawEllipse(QPointF(), size * 0.66, size * 0.66);
    painter.restore();
    painter.drawPixmap(mark.box.topLeft().toPoint(), spritePixmap("vent", 0, qRound(size)));
}

} // namespace

QList<VentMark> ventMarks(const Run& run, const InputController& input, const Camera& camera) {
    const std::optional<QPoint> chosen = input.chosenVent();
    if (!run.takesInput() || (!chosen && camera.showsAll()))
        return {};
    const QList<QPoint> numbered = input.numberedVents();
    QList<QPoint> vents = numbered;
    if (chosen && !vents.contains(*chosen))
        vents.append(*chosen);
    vents.removeOne(run.hero());

    const qreal size = markerPoints * camera.pixelsPerPoint();
    const QRectF room({0, 0}, camera.viewSize());
    QList<VentMark> marks;
    for (const QPoint vent : vents) {
        VentMark mark{.vent = vent,
                      .box = {camera.pixelOf(vent), camera.pixelOf(vent + QPoint(1, 1))},
                      .digit = chosen ? static_cast<int>(numbered.indexOf(vent)) + 1 : 0,
                      .isChosen = chosen == vent};
        mark.isOutOfView = !room.contains(mark.box.center());
        if (mark.isOutOfView) {
            const QPointF centre = edgeTowards(room.adjusted(size, size, -size, -size), mark.box.center());
            mark.box = {centre - QPointF(size, size) / 2, QSizeF(size, size)};
        }
        if (chosen || mark.isOutOfView)
            marks.append(mark);
    }
    return marks;
}

void paintVentMarks(QPainter& painter, const QList<VentMark>& marks, const Camera& camera, bool offered,
                    qreal seconds) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(offered ? 1 : 0.65);
    for (const VentMark& mark : marks) {
        const qreal size = mark.box.width();
        if (mark.isOutOfView) {
            paintMarker(painter, mark, camera);
        } else {
            const qreal pulse = mark.isChosen ? size * 0.05 * (1 + std::sin(seconds * 9)) : 0;
            painter.setPen(
                QPen(mark.isChosen ? art_colours::white : art_colours::teal, size / (mark.isChosen ? 14 : 26)));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(mark.box.adjusted(-pulse, -pulse, pulse, pulse), size / 6, size / 6);
        }
        if (mark.digit > 0) {
            paintTag(painter, mark.box.topRight(), qRound(std::max(size * 0.36, 18 * camera.pixelsPerPoint())),
                     QString::number(mark.digit), mark.isChosen ? art_colours::white : art_colours::teal);
        }
    }
    painter.restore();
}

} // namespace lc::puzzle
