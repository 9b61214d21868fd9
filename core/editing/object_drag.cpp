#include "core/editing/object_editor.h"

#include <QLineF>

// The part of ObjectEditor that follows a mouse.
namespace lc {
namespace {

/// Objects in the level, times those dragged and the two readings that showing them takes.
constexpr qsizetype mostWorkAMove = 6000;

} // namespace

const Level& ObjectEditor::shownLevel() const {
    return m_drag && m_drag->shownLevel ? *m_drag->shownLevel : m_level.level();
}

ResizeHandle ObjectEditor::gripAt(const PointerState& at) const {
    if (m_drag)
        return m_drag->grip;
    const QList<FreeObject>& objects = m_model.objects();
    if (single() >= 0) {
        if (const ResizeHandle grip = gripOn(objects.at(single()), single(), at.place, at.reach);
            grip.part != ResizeHandle::Nothing)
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
    return found < 0 ? ResizeHandle() : ResizeHandle{ResizeHandle::Body, found};
}

QRectF ObjectEditor::boxToPlace(const PointerState& at) const {
    QRectF box =
        m_sample.box.translated(snappedMove(m_sample, at.place - m_sample.box.center(), at.isFree ? 0 : m_snap));
    box.moveBottomRight(placeInside(box.bottomRight(), board()));
    box.moveTopLeft(placeInside(box.topLeft(), board()));
    return box;
}

void ObjectEditor::pointAt(const PointerState& at) {
    chooseKind({});
    const ResizeHandle grip = gripAt(at);
    if (!m_selected.contains(grip.object))
        select({grip.object});
    chooseHandle(grip.part == ResizeHandle::Handle ? grip.handle : -1);
}

void ObjectEditor::press(const PointerState& at) {
    release();
    Drag drag{.grip = gripAt(at), .from = at.place};
    const int object = drag.grip.object;
    if (drag.grip.part == ResizeHandle::Nothing && !m_kind.isEmpty()) {
        drag.gesture = m_level.newGesture();
        if (!QRectF(m_level.grid().rect()).contains(at.place) || !place(boxToPlace(at), drag.gesture))
            return;
        drag.grip = {ResizeHandle::Body, single()};
    } else if (drag.grip.part == ResizeHandle::Nothing) {
        drag.kept = at.shift ? m_selected : QList<int>();
        select(drag.kept);
    } else if (drag.grip.part == ResizeHandle::Body && at.shift) {
        drag.isToggling = m_selected.contains(object);
        select(m_selected + QList{object});
    } else if (!m_selected.contains(object)) {
        select({object});
    }
    drag.shownObjects = m_model.objects();
    m_drag = drag;
    chooseHandle(drag.grip.part == ResizeHandle::Handle ? drag.grip.handle : -1);
    if (drag.grip.part == ResizeHandle::NewHandle) {
        m_drag->hasMoved = true;
        moveTo(at);
    }
}

Wishes ObjectEditor::wishesOf(const Drag& drag, const PointerState& at) const {
    const ResizeHandle& grip = drag.grip;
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
    if (grip.part == ResizeHandle::Body)
        return moved(straightened(snappedMove(object, distance, step)));
    if (grip.part == ResizeHandle::Edge)
        return {
            {grip.object, withBoxAndHandles(object, stretchedBox(object.box, grip.edges, distance, step, board()))}};
    if (grip.part == ResizeHandle::NewHandle)
        object.handles.insert(grip.handle, newHandlePlaces(object).at(grip.handle));
    // In steps from the centre, which need not be on the grid, so that a level path is easy to draw.
    const QPointF centre = object.box.center();
    const QPointF before = grip.handle > 0 ? object.handles.at(grip.handle - 1) : centre;
    const QPointF wanted = centre + snapped(object.handles.at(grip.handle) + distance - centre, step);
    object.handles[grip.handle] = placeInside(before + straightened(wanted - before), board());
    return {{grip.object, object}};
}

void ObjectEditor::dragBand(QPointF to) {
    m_drag->band = QRectF(m_drag->from, to).normalized();
    emit changed();
}

QList<int> ObjectEditor::banded() const {
    QList<int> inside;
    const QRectF frame = band();
    for (int index = 0; !frame.isNull() && index < m_model.rowCount(); ++index) {
        if (m_model.objects().at(index).box.intersects(frame))
            inside.append(index);
    }
    return inside;
}

void ObjectEditor::moveTo(const PointerState& at) {
    if (!m_drag)
        return;
    // A click with an unsteady hand must not snap the object somewhere else.
    m_drag->hasMoved = m_drag->hasMoved || QLineF(m_drag->from, at.place).length() > at.reach * 0.6;
    if (!m_drag->hasMoved)
        return;
    if (m_drag->grip.part == ResizeHandle::Nothing)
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

void ObjectEditor::release() {
    const QList<int> inside = banded();
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag)
        return;
    const ResizeHandle& grip = drag->grip;
    if (!drag->wishes.isEmpty()) {
        const QString title = grip.part == ResizeHandle::Body     ? tr("Move: %1")
                              : grip.part == ResizeHandle::Edge   ? tr("Resize: %1")
                              : grip.part == ResizeHandle::Handle ? tr("Shape the motion: %1")
                                                                  : tr("Add a point: %1");
        grant(title.arg(subject()), drag->wishes, drag->gesture);
        if (grip.part == ResizeHandle::NewHandle && grip.handle < m_model.objects().at(grip.object).handles.size())
            m_handle = grip.handle;
    } else if (grip.part == ResizeHandle::Nothing) {
        select(drag->kept + inside);
    } else if (drag->isToggling) {
        QList<int> others = m_selected;
        others.removeOne(grip.object);
        select(others);
    }
    emit changed();
}

void ObjectEditor::cancel() {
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
