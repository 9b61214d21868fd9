#include "ui/editor/object_marks.h"

#include "ui/art/sprites.h"

#include <QLocale>
#include <QPainter>

namespace lc {
namespace {

/// Draws in tiles. Every mark has a dark rim, since a backdrop may be of any colour.
class MarkPainter {
public:
    MarkPainter(QPainter& painter, const BoardSpace& space, qreal unit)
        : m_painter(painter), m_side(space.side), m_view(space.cells.adjusted(-1, -1, 1, 1)), m_unit(unit) {
        painter.save();
    }
    Q_DISABLE_COPY_MOVE(MarkPainter)
    ~MarkPainter() { m_painter.restore(); }

    QRectF pixelsOf(const QRectF& box) const { return {box.topLeft() * m_side, box.size() * m_side}; }

    void frame(const QRectF& box, const QColor& colour, qreal fill, qreal width = 2) const {
        if (!box.intersects(m_view))
            return;
        const QRect pixels = pixelsOf(box).toRect();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setBrush(fill > 0 ? QBrush(withAlpha(colour, fill)) : QBrush());
        m_painter.setPen(QPen(withAlpha(art_colours::ink, 0.6 * colour.alphaF()), std::round((width + 2) * m_unit),
                              Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(pixels);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(colour, std::round(width * m_unit), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(pixels);
    }

    void track(const QList<QPointF>& points) const {
        const QPolygonF line = QTransform::fromScale(m_side, m_side).map(QPolygonF(points));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(
            QPen(withAlpha(art_colours::ink, 0.6), 4 * m_unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(line);
        m_painter.setPen(QPen(art_colours::gold, 2 * m_unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(line);
    }

    void square(QPointF place, bool isHovered) const {
        const qreal half = (isHovered ? 4.5 : 3) * m_unit;
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setPen(QPen(art_colours::ink, m_unit));
        m_painter.setBrush(isHovered ? art_colours::blue : art_colours::white);
        m_painter.drawRect(QRectF(place * m_side - QPointF(half, half), QSizeF(half, half) * 2).toRect());
    }

    void disc(QPointF place, qreal radius, const QColor& fill, const QColor& rim) const {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(rim, 1.5 * m_unit));
        m_painter.setBrush(fill);
        m_painter.drawEllipse(place * m_side, radius * m_unit, radius * m_unit);
    }

    void plus(QPointF place, bool isHovered) const {
        disc(place, isHovered ? 7.5 : 6, isHovered ? art_colours::gold : art_colours::ink,
             isHovered ? art_colours::ink : art_colours::gold);
        for (const QPointF arm : {QPointF(2.5, 0), QPointF(0, 2.5)})
            m_painter.drawLine(place * m_side - arm * m_unit, place * m_side + arm * m_unit);
    }

    void tagAbove(QPointF place, qreal one, const QString& between, qreal other) const {
        const auto number = [](qreal tiles) { return QLocale().toString(std::round(tiles * 100) / 100 + 0.0); };
        paintTag(m_painter, place * m_side - QPointF(0, 20 * m_unit), qRound(18 * m_unit),
                 number(one) + between + number(other), art_colours::white);
    }

private:
    QPainter& m_painter;
    qreal m_side;
    QRectF m_view;
    qreal m_unit;
};

void paintEdgeHandles(const MarkPainter& marker, const QRectF& box, Qt::Edges hovered) {
    const QRectF pixels = marker.pixelsOf(box);
    const std::array<Qt::Edges, 3> across{Qt::LeftEdge, {}, Qt::RightEdge};
    const std::array<Qt::Edges, 3> down{Qt::TopEdge, {}, Qt::BottomEdge};
    for (int at = 0; at < 9; ++at) {
        const int column = at % 3;
        const int row = at / 3;
        // On a thin box the corners would run into each other.
        const bool isCrowded = column != 1 && row != 1 && std::min(pixels.width(), pixels.height()) < 22;
        const Qt::Edges edges = across.at(column) | down.at(row);
        if (edges && (!isCrowded || edges == hovered))
            marker.square(box.topLeft() + QPointF(box.width() * column, box.height() * row) / 2, edges == hovered);
    }
}

void paintHandles(const MarkPainter& marker, const ObjectEditor& editor, const ObjectHit& hovered) {
    const FreeObject& object = editor.shownObjects().at(editor.single());
    const bool isDragging = editor.isDragging();
    marker.track(object.track);
    for (const QPointF handle : object.handles)
        marker.frame(object.box.translated(handle - object.box.center()), withAlpha(art_colours::gold, 0.55), 0.12, 1);
    if (object.isResizable)
        paintEdgeHandles(marker, object.box, hovered.part == ObjectHit::Edge ? hovered.edges : Qt::Edges());
    const QList<QPointF> places = isDragging ? QList<QPointF>() : newHandlePlaces(object);
    for (int at = 0; at < places.size(); ++at)
        marker.plus(places[at], hovered.part == ObjectHit::NewHandle && hovered.handle == at);
    const bool holdsHandle = hovered.part == ObjectHit::Handle || (isDragging && hovered.part == ObjectHit::NewHandle);
    for (int at = 0; at < object.handles.size(); ++at) {
        if (at == editor.handle())
            marker.disc(object.handles[at], 10, withAlpha(art_colours::ink, 0.5), art_colours::white);
        marker.disc(object.handles[at], holdsHandle && hovered.handle == at ? 7.5 : 6, art_colours::gold,
                    art_colours::ink);
    }
    if (isDragging && hovered.part == ObjectHit::Edge)
        marker.tagAbove({object.box.center().x(), object.box.top()}, object.box.width(), " × ", object.box.height());
    if (isDragging && holdsHandle && hovered.handle < object.handles.size()) {
        const QPointF way = object.handles[hovered.handle] - object.box.center();
        marker.tagAbove(object.handles[hovered.handle], way.x(), "  ·  ", way.y());
    }
}

} // namespace

void paintObjectMarks(QPainter& painter, const BoardSpace& space, const ObjectEditor& editor, const ObjectHover& hover,
                      qreal unit) {
    const MarkPainter marker(painter, space, unit);
    const QList<FreeObject>& objects = editor.shownObjects();
    if (!editor.isDragging() && hover.hit.part == ObjectHit::Body && hover.hit.object < objects.size())
        marker.frame(objects.at(hover.hit.object).box, art_colours::white, 0.12, 1);
    for (const int index : editor.selected() + editor.banded())
        marker.frame(objects.at(index).box, art_colours::blue, 0.1);
    if (editor.single() >= 0 && editor.band().isNull())
        paintHandles(marker, editor, editor.isDragging() ? editor.hitAt({}) : hover.hit);
    marker.frame(editor.band(), art_colours::white, 0.08, 1);
    if (hover.ghost && !editor.isDragging()) {
        marker.frame(*hover.ghost, art_colours::white, 0.2, 1);
        QRectF picture(0, 0, 1, 1);
        picture.moveCenter(hover.ghost->center());
        painter.setOpacity(0.8);
        if (const QImage art = sprite(editor.model().kindOf(editor.kind()).sprite); !art.isNull())
            painter.drawImage(marker.pixelsOf(picture), art);
    }
}

void paintRestingPlaces(QPainter& painter, const BoardSpace& space, const QList<FreeObject>& objects, qreal unit) {
    const MarkPainter marker(painter, space, unit);
    for (const FreeObject& object : objects) {
        if (!object.track.isEmpty())
            marker.frame(object.box, withAlpha(art_colours::white, 0.5), 0, 1);
    }
}

Qt::CursorShape cursorFor(const ObjectHit& hit) {
    if (hit.part != ObjectHit::Edge) {
        return hit.part == ObjectHit::Nothing     ? Qt::ArrowCursor
               : hit.part == ObjectHit::NewHandle ? Qt::PointingHandCursor
                                                  : Qt::SizeAllCursor;
    }
    const bool across = hit.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (across != hit.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    const bool falls = hit.edges.testFlag(Qt::LeftEdge) == hit.edges.testFlag(Qt::TopEdge);
    return falls ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace lc
