#include "core/editing/object_editor.h"

#include <QLineF>

// The part of ObjectEditor that follows a mouse.
namespace lc {
namespace {

/// Showing the level in mid-drag reads all its objects twice, and once more for each dragged one. This caps the total.
constexpr qsizetype mostReadsPerMove = 6000;

} // namespace

const Level& ObjectEditor::shownLevel() const {
    return m_drag && m_drag->shownLevel ? *m_drag->shownLevel : m_level.level();
}

ObjectHit ObjectEditor::hitAt(const PointerState& at) const {
    if (m_drag)
        return m_drag->hit;
    const QList<FreeObject>& objects = m_model.objects();
    if (single() >= 0) {
        if (const ObjectHit hit = hitOn(objects.at(single()), single(), at.place, at.reach);
            hit.part != ObjectHit::Nothing)
            return hit;
    }
    int found = -1;
    if (!m_kind.isEmpty()) {
        found = single() >= 0 && objects.at(single()).box.contains(at.place) ? single() : -1;
    } else if (!objects.isEmpty()) {
        QList<QRectF> boxes = m_tick > 0 ? freeObjects().boxesAt(m_level.level(), m_tick) : QList<QRectF>();
        for (const FreeObject& object : objects)
            boxes.append(object.box);
        found = boxAt(boxes, at.place, at.reach);
        found = found < 0 ? -1 : found % static_cast<int>(objects.size());
    }
    return found < 0 ? ObjectHit() : ObjectHit{ObjectHit::Body, found};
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
    const ObjectHit hit = hitAt(at);
    if (!m_selected.contains(hit.object))
        select({hit.object});
    chooseHandle(hit.part == ObjectHit::Handle ? hit.handle : -1);
}

void ObjectEditor::press(const PointerState& at) {
    release();
    Drag drag{.hit = hitAt(at), .from = at.place};
    const int object = drag.hit.object;
    if (drag.hit.part == ObjectHit::Nothing && !m_kind.isEmpty()) {
        drag.gesture = m_level.newGesture();
        if (!QRectF(m_level.grid().rect()).contains(at.place) || !place(boxToPlace(at), drag.gesture))
            return;
        drag.hit = {ObjectHit::Body, single()};
    } else if (drag.hit.part == ObjectHit::Nothing) {
        drag.kept = at.shift ? m_selected : QList<int>();
        select(drag.kept);
    } else if (drag.hit.part == ObjectHit::Body && at.shift) {
        drag.isToggling = m_selected.contains(object);
        select(m_selected + QList{object});
    } else if (!m_selected.contains(object)) {
        select({object});
    }
    drag.shownObjects = m_model.objects();
    m_drag = drag;
    chooseHandle(drag.hit.part == ObjectHit::Handle ? drag.hit.handle : -1);
    if (drag.hit.part == ObjectHit::NewHandle) {
        m_drag->hasMoved = true;
        moveTo(at);
    }
}

ObjectChanges ObjectEditor::changesOf(const Drag& drag, const PointerState& at) const {
    const ObjectHit& hit = drag.hit;
    const qreal step = at.isFree ? 0 : m_snap;
    FreeObject object = m_model.objects().at(hit.object);
    const QPointF distance = at.place - drag.from;
    // Along the axis that the mouse has gone further on.
    const auto straightened = [&](QPointF way) {
        return !at.shift ? way : std::abs(way.x()) >= std::abs(way.y()) ? QPointF(way.x(), 0) : QPointF(0, way.y());
    };
    if (drag.gesture != 0 && object.isResizable) {
        const QRectF box = drawnBox(drag.from, at.place, object.box.size(), step) & QRectF(m_level.grid().rect());
        return {{hit.object, box.isEmpty() ? object : withBoxAndHandles(object, box)}};
    }
    if (hit.part == ObjectHit::Body)
        return moved(straightened(snappedMove(object, distance, step)));
    if (hit.part == ObjectHit::Edge)
        return {{hit.object, withBoxAndHandles(object, stretchedBox(object.box, hit.edges, distance, step, board()))}};
    if (hit.part == ObjectHit::NewHandle)
        object.handles.insert(hit.handle, newHandlePlaces(object).at(hit.handle));
    // In steps from the centre, which need not be on the grid, so that a level path is easy to draw.
    const QPointF centre = object.box.center();
    const QPointF before = hit.handle > 0 ? object.handles.at(hit.handle - 1) : centre;
    const QPointF wanted = centre + snapped(object.handles.at(hit.handle) + distance - centre, step);
    object.handles[hit.handle] = placeInside(before + straightened(wanted - before), board());
    return {{hit.object, object}};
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
    if (m_drag->hit.part == ObjectHit::Nothing)
        return dragBand(at.place);
    const ObjectChanges changes = changesOf(*m_drag, at);
    if (std::exchange(m_drag->changes, changes) == changes)
        return;
    if (m_model.rowCount() * (changes.size() + 2) <= mostReadsPerMove) {
        const Level shown = withObjects(m_level.level(), m_model.objects(), changes);
        m_drag->shownObjects = freeObjects().list(shown);
        m_drag->shownLevel = shown;
    } else {
        for (const auto& [index, wanted] : changes.asKeyValueRange())
            m_drag->shownObjects[index] = wanted;
    }
    emit changed();
}

void ObjectEditor::release() {
    const QList<int> inside = banded();
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag)
        return;
    const ObjectHit& hit = drag->hit;
    if (!drag->changes.isEmpty()) {
        const QString title = hit.part == ObjectHit::Body     ? tr("Move: %1")
                              : hit.part == ObjectHit::Edge   ? tr("Resize: %1")
                              : hit.part == ObjectHit::Handle ? tr("Shape the motion: %1")
                                                              : tr("Add a point: %1");
        apply(title.arg(subject()), drag->changes, drag->gesture);
        if (hit.part == ObjectHit::NewHandle && hit.handle < m_model.objects().at(hit.object).handles.size())
            m_handle = hit.handle;
    } else if (hit.part == ObjectHit::Nothing) {
        select(drag->kept + inside);
    } else if (drag->isToggling) {
        QList<int> others = m_selected;
        others.removeOne(hit.object);
        select(others);
    }
    if (drag->gesture != 0)
        placeImages(drag->gesture);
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
