#include "core/editing/handles.h"

#include <QLineF>

#include <cmath>

namespace lc {
namespace {

constexpr qreal shortestSide = 1.0 / 8;
constexpr qreal shortestDrawn = 0.4;

/// The nearest of the points within reach, or -1.
int nearestPoint(const QList<QPointF>& points, QPointF place, qreal reach) {
    int nearest = -1;
    for (int index = 0; index < points.size(); ++index) {
        if (const qreal distance = QLineF(points[index], place).length(); distance <= reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

Qt::Edges edgesNear(const QRectF& box, QPointF place, qreal reach) {
    if (!box.adjusted(-reach, -reach, reach, reach).contains(place))
        return {};
    // Most of a thin box is left for moving it.
    const qreal across = std::min(reach, box.width() / 5);
    const qreal down = std::min(reach, box.height() / 5);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, place.x() <= box.left() + across);
    edges.setFlag(Qt::RightEdge, place.x() >= box.right() - across);
    edges.setFlag(Qt::TopEdge, place.y() <= box.top() + down);
    edges.setFlag(Qt::BottomEdge, place.y() >= box.bottom() - down);
    return edges;
}

} // namespace

qreal snapped(qreal value, qreal step) {
    return step > 0 ? std::round(value / step) * step : value;
}

QPointF snapped(QPointF place, qreal step) {
    return {snapped(place.x(), step), snapped(place.y(), step)};
}

QList<QPointF> newHandlePlaces(const FreeObject& object) {
    if (!object.hasFreeHandles)
        return {};
    QList<QPointF> places;
    QLineF leg(object.box.center() - QPointF(1, 0), object.box.center());
    for (const QPointF handle : object.handles) {
        leg = {leg.p2(), handle};
        places.append(leg.center());
    }
    const QPointF onwards = leg.length() > 0 ? (leg.p2() - leg.p1()) / leg.length() : QPointF(1, 0);
    return places << leg.p2() + onwards * 1.5;
}

ObjectHit hitOn(const FreeObject& object, int index, QPointF place, qreal reach) {
    if (const int handle = nearestPoint(object.handles, place, reach * 1.4); handle >= 0)
        return {ObjectHit::Handle, index, handle};
    if (const int handle = nearestPoint(newHandlePlaces(object), place, reach * 1.2); handle >= 0)
        return {ObjectHit::NewHandle, index, handle};
    if (const Qt::Edges edges = edgesNear(object.box, place, reach); edges && object.isResizable)
        return {ObjectHit::Edge, index, 0, edges};
    return {};
}

int boxAt(const QList<QRectF>& boxes, QPointF place, qreal reach) {
    for (const qreal margin : {0.0, reach}) {
        int found = -1;
        qreal least = std::numeric_limits<qreal>::max();
        for (int index = 0; index < boxes.size(); ++index) {
            const QRectF& box = boxes[index];
            if (box.width() * box.height() <= least && box.adjusted(-margin, -margin, margin, margin).contains(place)) {
                least = box.width() * box.height();
                found = index;
            }
        }
        if (found >= 0)
            return found;
    }
    return -1;
}

FreeObject movedObject(FreeObject object, QPointF distance) {
    object.box.translate(distance);
    for (QPointF& point : object.handles)
        point += distance;
    for (QPointF& point : object.track)
        point += distance;
    return object;
}

FreeObject withBoxAndHandles(const FreeObject& object, const QRectF& box) {
    FreeObject result = movedObject(object, box.center() - object.box.center());
    result.box = box;
    return result;
}

QPointF snappedMove(const FreeObject& object, QPointF distance, qreal step) {
    const QRectF box = object.box.translated(distance);
    if (!object.isResizable)
        return distance + snapped(box.center(), step) - box.center();
    const QPointF first = snapped(box.topLeft(), step) - box.topLeft();
    const QPointF last = snapped(box.bottomRight(), step) - box.bottomRight();
    // The top always counts, since that is what things stand on.
    return distance + QPointF(std::abs(first.x()) <= std::abs(last.x()) ? first.x() : last.x(), first.y());
}

QPointF moveInside(const QRectF& box, QPointF distance, QSize board) {
    return {std::clamp(distance.x(), std::min(0.0, -box.left()), std::max(0.0, board.width() - box.right())),
            std::clamp(distance.y(), std::min(0.0, -box.top()), std::max(0.0, board.height() - box.bottom()))};
}

QRectF stretchedBox(QRectF box, Qt::Edges edges, QPointF distance, qreal step, QSize board) {
    const QPointF first = placeInside(snapped(box.topLeft() + distance, step), board);
    const QPointF last = placeInside(snapped(box.bottomRight() + distance, step), board);
    const qreal width = std::min(std::max(step, shortestSide), box.width());
    const qreal height = std::min(std::max(step, shortestSide), box.height());
    if (edges.testFlag(Qt::LeftEdge))
        box.setLeft(std::min(first.x(), box.right() - width));
    if (edges.testFlag(Qt::RightEdge))
        box.setRight(std::max(last.x(), box.left() + width));
    if (edges.testFlag(Qt::TopEdge))
        box.setTop(std::min(first.y(), box.bottom() - height));
    if (edges.testFlag(Qt::BottomEdge))
        box.setBottom(std::max(last.y(), box.top() + height));
    return box;
}

QRectF drawnBox(QPointF from, QPointF to, QSizeF usual, qreal step) {
    QRectF box = QRectF(snapped(from, step), snapped(to, step)).normalized();
    const QPointF start = snapped(from, step);
    const bool isNarrow = box.width() < shortestSide || std::abs(to.x() - from.x()) < shortestDrawn;
    const bool isFlat = box.height() < shortestSide || std::abs(to.y() - from.y()) < shortestDrawn;
    if (isNarrow && isFlat)
        return {};
    if (isNarrow)
        box = {start.x(), box.top(), usual.width(), box.height()};
    if (isFlat)
        box = {box.left(), start.y(), box.width(), usual.height()};
    return box;
}

QPointF placeInside(QPointF place, QSize board) {
    return {std::clamp<qreal>(place.x(), 0, board.width()), std::clamp<qreal>(place.y(), 0, board.height())};
}

} // namespace lc
