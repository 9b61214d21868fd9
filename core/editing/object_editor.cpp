#include "core/editing/object_editor.h"

#include <cmath>
#include <numeric>

namespace lc {

ObjectEditor::ObjectEditor(LevelModel& level, QObject* parent)
    : QObject(parent), m_level(level), m_model(level), m_selection(&m_model) {
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, [this] {
        m_handle = -1;
        m_keyTitle.clear();
        if (!m_isFollowing)
            readSelection();
    });
    // While rows come and go, the selection and the list do not agree.
    connect(&level, &LevelModel::aboutToChange, this, [this] {
        m_isFollowing = true;
        m_drag.reset();
        m_selected.clear();
    });
    connect(&level, &LevelModel::changed, this, [this] {
        m_isFollowing = false;
        readSelection();
    });
    connect(&m_model, &ObjectModel::kindsChanged, this, [this] { chooseKind({}); });
}

void ObjectEditor::readSelection() {
    m_selected.clear();
    for (const QItemSelectionRange& range : m_selection.selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            m_selected.append(row);
    }
    std::ranges::sort(m_selected);
    if (single() < 0 || m_handle >= m_model.objects().at(single()).handles.size())
        m_handle = -1;
    emit changed();
}

void ObjectEditor::select(QList<int> indices) {
    indices.removeIf([&](int index) { return index < 0 || index >= m_model.rowCount(); });
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    // For two empty lists, Qt 6.4's == may hand memcmp a null pointer.
    if (std::ranges::equal(indices, m_selected))
        return;
    QItemSelection runs;
    for (qsizetype first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1)
            ++last;
        runs.append({m_model.index(indices[first]), m_model.index(indices[last])});
    }
    if (indices.size() == 1)
        m_selection.setCurrentIndex(m_model.index(indices.first()), QItemSelectionModel::NoUpdate);
    // Comparing two scattered selections costs Qt the product of their sizes.
    if (runs.size() > 1)
        m_selection.clearSelection();
    m_selection.select(runs, QItemSelectionModel::ClearAndSelect);
}

void ObjectEditor::selectAll() {
    release();
    QList<int> all(m_model.rowCount());
    std::iota(all.begin(), all.end(), 0);
    select(all);
}

void ObjectEditor::selectNext(int steps) {
    release();
    const int count = m_model.rowCount();
    if (count > 0)
        select({((m_selected.isEmpty() ? (steps > 0 ? -1 : 0) : m_selected.last()) + steps + count) % count});
}

void ObjectEditor::chooseHandle(int handle) {
    m_handle = handle;
    m_keyTitle.clear();
    emit changed();
}

void ObjectEditor::chooseNextHandle() {
    release();
    if (single() >= 0)
        chooseHandle(m_handle + 1 < m_model.objects().at(single()).handles.size() ? m_handle + 1 : -1);
}

void ObjectEditor::chooseKind(const QString& kind) {
    release();
    if (std::exchange(m_kind, kind) == kind)
        return;
    m_sample = {.box = {0, 0, 1, 1}};
    if (!kind.isEmpty()) {
        if (const auto added = freeObjects().add(m_level.level(), kind, QRectF(m_level.grid().rect()).center()))
            m_sample = freeObjects().list(added->level).value(added->index);
        select({});
    }
    emit kindChanged();
}

void ObjectEditor::setSnap(qreal step) {
    if (std::exchange(m_snap, step) != step)
        emit snapChanged();
}

QRectF ObjectEditor::selectedBox() const {
    QRectF all;
    for (const int index : m_selected)
        all |= m_model.objects().at(index).box;
    return all;
}

QRectF ObjectEditor::focusArea() const {
    return m_handle < 0 ? selectedBox() : QRectF(m_model.objects().at(single()).handles.at(m_handle), QSizeF(0.1, 0.1));
}

QString ObjectEditor::subject() const {
    return single() >= 0 ? m_model.kindOf(m_model.objects().at(single()).kind).title
                         : tr("%n object(s)", nullptr, static_cast<int>(m_selected.size()));
}

bool ObjectEditor::place(const QRectF& box, int gesture) {
    const Result<FreeObjects::Added> added = freeObjects().add(m_level.level(), m_kind, box.center());
    if (!added) {
        emit m_level.refused(added.message());
        return false;
    }
    m_level.replace(tr("Place: %1").arg(m_model.kindOf(m_kind).title), added->level, gesture);
    select({added->index});
    return true;
}

void ObjectEditor::placeImages(int gesture) {
    if (!m_mirrors || single() < 0 || m_model.kindOf(m_kind).isUnique)
        return;
    const Result<FreeObjects::Added> mirrored = withMirrorImages(m_level.level(), single(), m_mirrors);
    if (!mirrored) {
        emit m_level.refused(mirrored.message());
        return;
    }
    m_level.replace(tr("Place: %1").arg(m_model.kindOf(m_kind).title), mirrored->level, gesture);
    select({mirrored->index});
}

void ObjectEditor::apply(const QString& title, const ObjectChanges& changes, int gesture) {
    m_level.replace(title, withObjects(m_level.level(), m_model.objects(), changes), gesture);
}

ObjectChanges ObjectEditor::moved(QPointF distance) const {
    distance = moveInside(selectedBox(), distance, board());
    ObjectChanges changes;
    for (const int index : m_selected)
        changes.insert(index, movedObject(m_model.objects().at(index), distance));
    return changes;
}

void ObjectEditor::useCell(QPoint cell) {
    release();
    const QRectF area(cell, QSizeF(1, 1));
    if (!m_kind.isEmpty()) {
        // Let go of at once, so that the arrows go on to the next place.
        if (const int gesture = m_level.newGesture(); place(boxToPlace({area.center()}), gesture)) {
            placeImages(gesture);
            select({});
        }
        return;
    }
    const int count = m_model.rowCount();
    for (int step = 1; step <= count; ++step) {
        if (const int index = (single() + step) % count; m_model.objects().at(index).box.intersects(area))
            return select({index});
    }
    select({});
}

QPointF ObjectEditor::keyDistance(QPoint steps, bool isFine) const {
    return QPointF(steps) * (isFine || m_snap == 0 ? fineStep : m_snap);
}

int ObjectEditor::keyGesture(const QString& title) {
    if (std::exchange(m_keyTitle, title) != title)
        m_keyGesture = m_level.newGesture();
    return m_keyGesture;
}

void ObjectEditor::nudge(QPoint steps, bool isFine) {
    release();
    if (m_selected.isEmpty())
        return;
    const QString title = (m_handle < 0 ? tr("Move: %1") : tr("Shape the motion: %1")).arg(subject());
    if (m_handle < 0)
        return apply(title, moved(keyDistance(steps, isFine)), keyGesture(title));
    FreeObject object = m_model.objects().at(single());
    object.handles[m_handle] = placeInside(object.handles[m_handle] + keyDistance(steps, isFine), board());
    apply(title, {{single(), object}}, keyGesture(title));
}

void ObjectEditor::stretch(QPoint steps, bool isFine) {
    release();
    const Qt::Edges edge = steps.x() != 0 ? Qt::RightEdge : Qt::BottomEdge;
    ObjectChanges changes;
    for (const int index : std::as_const(m_selected)) {
        const FreeObject& object = m_model.objects().at(index);
        const QRectF box = stretchedBox(object.box, edge, keyDistance(steps, isFine), 0, board());
        if (object.isResizable)
            changes.insert(index, withBoxAndHandles(object, box));
    }
    const QString title = tr("Resize: %1").arg(subject());
    if (!changes.isEmpty())
        apply(title, changes, keyGesture(title));
}

void ObjectEditor::duplicate() {
    release();
    const QRectF all = selectedBox();
    const qreal aside = std::ceil(std::min(all.width(), 8.0));
    QPointF distance = moveInside(all, {aside, 0}, board());
    if (distance.x() < aside)
        distance = moveInside(all, {-aside, distance.x() > 0 ? -1.0 : 0.0}, board());
    Level level = m_level.level();
    QList<int> copies;
    // From the back, so that a copy moves none that is still to be copied.
    for (qsizetype at = m_selected.size() - 1; at >= 0; --at) {
        const FreeObject& object = m_model.objects().at(m_selected[at]);
        if (m_model.kindOf(object.kind).isUnique)
            continue;
        const Result<FreeObjects::Added> added = freeObjects().duplicate(level, m_selected[at]);
        if (!added) {
            emit m_level.refused(added.message());
            return;
        }
        level = freeObjects().withBox(added->level, added->index, object.box.translated(distance));
        noteAdded(copies, added->index);
        copies.append(added->index);
    }
    if (!copies.isEmpty()) {
        const QString title = tr("Duplicate: %1").arg(subject());
        select({});
        m_level.replace(title, level);
        select(copies);
    } else if (!m_selected.isEmpty()) {
        emit m_level.refused(tr("A level has only one of these."));
    }
}

bool ObjectEditor::canAddHandle() const {
    return single() >= 0 && m_model.objects().at(single()).hasFreeHandles;
}

bool ObjectEditor::canRemoveHandle() const {
    return canAddHandle() && m_handle >= 0 && m_model.objects().at(single()).handles.size() > 1;
}

void ObjectEditor::addHandle() {
    release();
    if (!canAddHandle())
        return;
    FreeObject object = m_model.objects().at(single());
    const int at = m_handle < 0 ? static_cast<int>(object.handles.size()) : m_handle + 1;
    object.handles.insert(at, placeInside(newHandlePlaces(object).at(at), board()));
    apply(tr("Add a point: %1").arg(subject()), {{single(), object}});
    chooseHandle(std::min(at, static_cast<int>(m_model.objects().at(single()).handles.size()) - 1));
}

void ObjectEditor::erase() {
    release();
    if (canRemoveHandle()) {
        FreeObject object = m_model.objects().at(single());
        const int handle = m_handle;
        object.handles.removeAt(handle);
        apply(tr("Remove a point: %1").arg(subject()), {{single(), object}});
        return chooseHandle(std::max(0, handle - 1));
    }
    if (canAddHandle() && m_handle >= 0)
        emit m_level.refused(tr("A path needs at least one point."));
    else
        eraseObjects();
}

void ObjectEditor::eraseObjects() {
    release();
    if (m_selected.isEmpty())
        return;
    Level level = m_level.level();
    for (qsizetype at = m_selected.size() - 1; at >= 0; --at)
        level = freeObjects().remove(level, m_selected[at]);
    const QString title = tr("Delete: %1").arg(subject());
    select({});
    m_level.replace(title, level);
}

void ObjectEditor::transform(const QString& title, TileTransform turn) {
    release();
    const Result<Level> turned =
        withTransformedObjects(m_level.level(), m_selected, turn, selectedBox(), selectedBox());
    if (turned)
        m_level.replace(title, *turned);
    else
        emit m_level.refused(turned.message());
}

QMimeData* ObjectEditor::copy() const {
    if (m_selected.size() <= mostCopiedObjects)
        return m_selected.isEmpty() ? nullptr : copyObjects(m_level.level(), m_selected);
    emit m_level.refused(
        tr("The clipboard takes up to %n object(s). Duplicate takes more.", nullptr, mostCopiedObjects));
    return nullptr;
}

void ObjectEditor::paste(const QMimeData& data, QPointF centre) {
    release();
    const Result<PastedObjects> pasted = pasteObjects(m_level.level(), data, centre, m_snap);
    if (!pasted) {
        emit m_level.refused(pasted.message());
        return;
    }
    select({});
    m_level.replace(tr("Paste"), pasted->level);
    select(pasted->indices);
}

QList<Setting> ObjectEditor::settings() const {
    return single() >= 0 ? freeObjects().settings(shownLevel(), single()) : QList<Setting>();
}

void ObjectEditor::changeSetting(const Setting& setting, const QVariant& value, int gesture) {
    release();
    if (single() < 0)
        return;
    const FreeObjects::Added result = withObjectSetting(m_level.level(), single(), setting.key, value);
    m_level.replace(tr("Change: %1").arg(setting.title), result.level, gesture);
    select({result.index});
}

} // namespace lc
