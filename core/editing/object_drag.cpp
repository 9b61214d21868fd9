#include "core/editing/object_bench.h"

#include <QLineF>

// The part of ObjectBench that follows a mouse.
namespace lc {
namespace {

/// Objects in the level, times those dragged and the two readings that showing them takes.
constexpr qsizetype mostWorkAMove = 6000;

} // namespace

const Level& ObjectBench::shownLevel() const {
    return m_drag && m_drag->shownLevel ? *m_drag->shownLevel : m_level.level();
}

Grip ObjectBench::gripAt(const Pointing& at) const {
    if (m_drag)
        return m_drag->grip;
    const QList<FreeObject>& objects = m_model.objects();
    if (single() >= 0) {
        if (const Grip grip = gripOn(objects.at(single()), single(), at.place, at.reach); grip.part != Grip::Nothing)
            return grip;
    }
    int found = -1;
    if (!m_kind.isEmpty()) {
        found = single() >= 0 && objects.at(single()).box.contains(at.place) ? single() : -1;
    } else if (!objects.isEmpty()) {
        QList<QRectF> boxes = m_tick > 0 ? keeper().boxesAt(m_level.level(), m_tick) : QList<QRectF>();
        for (const FreeObject& object : objects)
            boxes.append(object.box);
        found = boxAt(boxes, at.place, at.reach);
        found = found < 0 ? -1 : found % static_cast<int>(objects.size());
    }
    return found < 0 ? Grip() : Grip{Grip::Body, found};
}

QRectF ObjectBench::boxToPlace(const Pointing& at) const {
    QRectF box =
        m_sample.box.translated(snappedMove(m_sample, at.place - m_sample.box.center(), at.isFree ? 0 : m_snap));
    box.moveBottomRight(placeInside(box.bottomRight(), board()));
    box.moveTopLeft(placeInside(box.topLeft(), board()));
    return box;
}

void ObjectBench::pointAt(const Pointing& at) {
    chooseKind({});
    const Grip grip = gripAt(at);
    if (!m_selected.contains(grip.object))
        select({grip.object});
    chooseHandle(grip.part == Grip::Handle ? grip.handle : -1);
}

void ObjectBench::press(const Pointing& at) {
    release();
    Drag drag{.grip = gripAt(at), .from = at.place};
    const int object = drag.grip.object;
    if (drag.grip.part == Grip::Nothing && !m_kind.isEmpty()) {
        drag.gesture = m_level.newGesture();
        if (!QRectF(m_level.grid().rect()).contains(at.place) || !place(boxToPlace(at), drag.gesture))
            return;
        drag.grip = {Grip::Body, single()};
    } else if (drag.grip.part == Grip::Nothing) {
        drag.kept = at.shift ? m_selected : QList<int>();
        select(drag.kept);
    } else if (drag.grip.part == Grip::Body && at.shift) {
        drag.isToggling = m_selected.contains(object);
        select(m_selected + QList{object});
    } else if (!m_selected.contains(object)) {
        select({object});
    }
    drag.shownObjects = m_model.objects();
    m_drag = drag;
    chooseHandle(drag.grip.part == Grip::Handle ? drag.grip.handle : -1);
    if (drag.grip.part == Grip::NewHandle) {
        m_drag->hasMoved = true;
        moveTo(at);
    }
}

Wishes ObjectBench::wishesOf(const Drag& drag, const Pointing& at) const {
    const Grip& grip = drag.grip;
    const qreal step = at.isFree ? 0 : m_snap;
    FreeObject object = m_model.objects().at(grip.object);
    const QPointF distance = at.place - drag.from;
    // Along the axis that the mouse has gone further on.
    const auto straightened = [&](QPointF way) {
        return !at.shift ? way : std::abs(way.x()) >= std::abs(way.y()) ? QPointF(way.x(), 0) : QPointF(0, way.y());
    };
    if (drag.gesture != 0 && object.isResizable) {
        const QRectF box = drawnBox(drag.from, at.place, object.box.size(), step) & QRectF(m_level.grid().rect());
        return {{grip.object, box.isEmpty() ? object : withBoxAndHandles(object, box)}};
    }
    if (grip.part == Grip::Body)
        return moved(straightened(snappedMove(object, distance, step)));
    if (grip.part == Grip::Edge)
        return {
            {grip.object, withBoxAndHandles(object, stretchedBox(object.box, grip.edges, distance, step, board()))}};
    if (grip.part == Grip::NewHandle)
        object.handles.insert(grip.handle, newHandlePlaces(object).at(grip.handle));
    // In steps from the centre, which need not be on the grid, so that a level path is easy to draw.
    const QPointF centre = object.box.center();
    const QPointF before = grip.handle > 0 ? object.handles.at(grip.handle - 1) : centre;
    const QPointF wanted = centre + snapped(object.handles.at(grip.handle) + distance - centre, step);
    object.handles[grip.handle] = placeInside(before + straightened(wanted - before), board());
    return {{grip.object, object}};
}

void ObjectBench::dragBand(QPointF to) {
    m_drag->band = QRectF(m_drag->from, to).normalized();
    emit changed();
}

QList<int> ObjectBench::banded() const {
    QList<int> inside;
    const QRectF frame = band();
    for (int index = 0; !frame.isNull() && index < m_model.rowCount(); ++index) {
        if (m_model.objects().at(index).box.intersects(frame))
            inside.append(index);
    }
    return inside;
}

void ObjectBench::moveTo(const Pointing& at) {
    if (!m_drag)
        return;
    // A click with an unsteady hand must not snap the object somewhere else.
    m_drag->hasMoved = m_drag->hasMoved || QLineF(m_drag->from, at.place).length() > at.reach * 0.6;
    if (!m_drag->hasMoved)
        return;
    if (m_drag->grip.part == Grip::Nothing)
        return dragBand(at.place);
    const Wishes wishes = wishesOf(*m_drag, at);
    if (std::exchange(m_drag->wishes, wishes) == wishes)
        return;
    if (m_model.rowCount() * (wishes.size() + 2) <= mostWorkAMove) {
        const Level shown = withObjects(m_level.level(), m_model.objects(), wishes);
        m_drag->shownObjects = keeper().list(shown);
        m_drag->shownLevel = shown;
    } else {
        for (const auto& [index, wish] : wishes.asKeyValueRange())
            m_drag->shownObjects[index] = wish;
    }
    emit changed();
}

void ObjectBench::release() {
    const QList<int> inside = banded();
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag)
        return;
    const Grip& grip = drag->grip;
    if (!drag->wishes.isEmpty()) {
        const QString title = grip.part == Grip::Body     ? tr("Move: %1")
                              : grip.part == Grip::Edge   ? tr("Resize: %1")
                              : grip.part == Grip::Handle ? tr("Shape the motion: %1")
                                                          : tr("Add a point: %1");
        grant(title.arg(subject()), drag->wishes, drag->gesture);
        if (grip.part == Grip::NewHandle && grip.handle < m_model.objects().at(grip.object).handles.size())
            m_handle = grip.handle;
    } else if (grip.part == Grip::Nothing) {
        select(drag->kept + inside);
    } else if (drag->isToggling) {
        QList<int> others = m_selected;
        others.removeOne(grip.object);
        select(others);
    }
    emit changed();
}

void ObjectBench::cancel() {
    if (std::exchange(m_drag, {}))
        emit changed();
    else if (m_handle >= 0)
        chooseHandle(-1);
    else if (!m_kind.isEmpty())
        chooseKind({});
    else
        select({});
}

} // namespace lc
