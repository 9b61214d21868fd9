#include "ui/art/route_painter.h"

#include "ui/art/sprites.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace lc {
namespace {

/// Below this many pixels a cell there is room for the line alone.
constexpr int sideForDetail = 14;

QPointF rightOf(QPointF heading) {
    return {-heading.y(), heading.x()};
}

/// The step into a waypoint, or nothing where the route begins or jumps.
QPoint headingInto(const QList<Waypoint>& route, qsizetype place) {
    const bool walked = place > 0 && place < route.size() && !route[place].jumped;
    return walked ? route[place].cell - route[place - 1].cell : QPoint();
}

/// The steps that push, or those that do not.
QList<QLineF> walkedLines(const BoardSpace& space, const QList<Waypoint>& route, bool pushed) {
    const qreal aside = space.side < sideForDetail ? 0 : space.side * 0.11;
    const auto shifted = [&](QPoint cell, QPoint along, QPoint adjoining) {
        const bool corner = QPoint::dotProduct(along, adjoining) == 0;
        return space.centreOf(cell) + rightOf(corner ? along + adjoining : along) * aside;
    };
    QList<QLineF> lines;
    for (qsizetype place = 1; place < route.size(); ++place) {
        const QPoint heading = headingInto(route, place);
        const QPoint next = headingInto(route, place + 1);
        if (heading.isNull() || route[place].pushed != pushed ||
            !space.cells.adjusted(-1, -1, 1, 1).contains(route[place].cell))
            continue;
        const QPointF end = shifted(route[place].cell, heading, next);
        lines.append({shifted(route[place - 1].cell, heading, headingInto(route, place - 1)), end});
        if (next == -heading)
            lines.append({end, shifted(route[place].cell, next, heading)});
    }
    return lines;
}

void paintArrowHead(QPainter& painter, QPointF tip, QPointF heading, qreal size, const QColor& colour) {
    const QPointF along = heading / std::hypot(heading.x(), heading.y()) * size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip + along, tip - along + rightOf(along), tip - along - rightOf(along)});
}

void paintJump(QPainter& painter, QPointF from, QPointF to, qreal width) {
    QPainterPath arc(from);
    arc.quadTo((from + to) / 2 - rightOf(to - from) * 0.18, to);
    painter.strokePath(arc, QPen(art_colours::teal, width, Qt::DotLine, Qt::RoundCap));
    paintArrowHead(painter, arc.pointAtPercent(0.5), to - from, width * 2.2, art_colours::teal);
}

} // namespace

void paintRoute(QPainter& painter, const BoardSpace& space, const QList<Waypoint>& route, int ticksPerSecond) {
    const bool detailed = space.side >= sideForDetail;
    const qreal width = detailed ? std::max(2.0, space.side * 0.05) : std::max(1, space.side / 3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    for (const bool pushed : {false, true}) {
        const QList<QLineF> lines = walkedLines(space, route, pushed);
        const QColor colour = pushed ? art_colours::white : art_colours::green;
        const qreal thickness = pushed && detailed ? width * 1.7 : width;
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, detailed ? Qt::RoundCap : Qt::SquareCap));
        painter.drawLines(lines);
        for (const QLineF& line : lines) {
            if (detailed && line.length() > space.side * 0.5)
                paintArrowHead(painter, line.center(), line.p2() - line.p1(), thickness * 1.7, colour);
        }
    }
    for (qsizetype place = 1; place < route.size(); ++place) {
        if (route[place].jumped)
            paintJump(painter, space.centreOf(route[place - 1].cell), space.centreOf(route[place].cell), width);
    }
    // A cell that is waited on twice shows the longer wait.
    QHash<QPoint, int> waits;
    for (const Waypoint& waypoint : route) {
        if (detailed && waypoint.waitTicks > 0 && space.cells.contains(waypoint.cell))
            waits[waypoint.cell] = std::max(waits.value(waypoint.cell), waypoint.waitTicks);
    }
    for (const auto& [cell, ticks] : waits.asKeyValueRange()) {
        const QString seconds = QLocale().toString(std::max(0.1, 1.0 * ticks / ticksPerSecond), 'f', 1);
        paintTag(painter, space.centreOf(cell) + QPointF(0, space.side * 0.33), std::max(11, space.side * 3 / 10),
                 QCoreApplication::translate("Route", "%1 s", "seconds").arg(seconds), art_colours::white);
    }
    painter.restore();
}

void paintTag(QPainter& painter, QPointF centre, int height, const QString& text, const QColor& colour) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(height * 7 / 10);
    font.setBold(true);
    painter.setFont(font);
    QRectF box(0, 0, std::max(height, painter.fontMetrics().horizontalAdvance(text) + height / 2), height);
    box.moveCenter(centre);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(art_colours::ink, height / 12.0));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, height / 3.0, height / 3.0);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace lc
