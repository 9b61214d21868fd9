#include "core/editing/object_model.h"

#include <QtMath>

namespace lc {

ObjectModel::ObjectModel(LevelModel& level, QObject* parent) : QAbstractListModel(parent), m_level(level) {
    connect(&level, &LevelModel::loaded, this, [this] { follow(true); });
    connect(&level, &LevelModel::propertiesChanged, this, [this] { follow(false); });
    follow(true);
}

ObjectKind ObjectModel::kindOf(const QString& id) const {
    const auto found = std::ranges::find(m_kinds, id, &ObjectKind::id);
    return found == m_kinds.end() ? ObjectKind{.id = id, .title = id} : *found;
}

void ObjectModel::follow(bool isAnotherLevel) {
    const FreeObjects* freeObjects = m_level.game().schema->objects();
    const QList<FreeObject> objects = freeObjects ? freeObjects->list(m_level.level()) : QList<FreeObject>();
    const QList<ObjectKind> before =
        std::exchange(m_kinds, freeObjects ? freeObjects->kinds(m_level.level()) : QList<ObjectKind>());
    if (isAnotherLevel) {
        beginResetModel();
        m_objects = objects;
        endResetModel();
    } else {
        takeRows(objects);
    }
    if (isAnotherLevel || !std::ranges::equal(before, m_kinds, {}, &ObjectKind::id, &ObjectKind::id))
        emit kindsChanged();
}

void ObjectModel::takeRows(const QList<FreeObject>& objects) {
    const int had = rowCount();
    const int has = static_cast<int>(objects.size());
    const int shared = std::min(had, has);
    int head = 0;
    while (head < shared && m_objects.at(head) == objects.at(head))
        ++head;
    int tail = 0;
    while (head + tail < shared && m_objects.at(had - 1 - tail) == objects.at(has - 1 - tail))
        ++tail;
    const int end = shared - tail;
    if (head < end) {
        std::copy(objects.begin() + head, objects.begin() + end, m_objects.begin() + head);
        emit dataChanged(index(head), index(end - 1));
    }
    if (has > had)
        beginInsertRows({}, end, end + has - had - 1);
    else if (has < had)
        beginRemoveRows({}, end, end + had - has - 1);
    m_objects = objects;
    if (has > had)
        endInsertRows();
    else if (has < had)
        endRemoveRows();
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_objects.size());
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const FreeObject& object = m_objects.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return kindOf(object.kind).title;
    case Qt::AccessibleTextRole:
        return tr("%1 in column %2, row %3")
            .arg(kindOf(object.kind).title)
            .arg(qFloor(object.box.center().x()) + 1)
            .arg(qFloor(object.box.center().y()) + 1);
    case BoxRole:
        return object.box;
    case SpriteRole:
        return kindOf(object.kind).sprite;
    default:
        return {};
    }
}

} // namespace lc
