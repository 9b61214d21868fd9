#pragma once

#include "core/editing/level_model.h"
#include "core/level/free_objects.h"

#include <QAbstractListModel>

namespace lc {

/// The free objects of a model's level, from back to front. It keeps nothing of its own: changes go through the
/// level's undo stack, and come back as the rows that differ, so that a selection outlives them.
class ObjectModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { BoxRole = Qt::UserRole, SpriteRole };

    explicit ObjectModel(LevelModel& level, QObject* parent = nullptr);

    const QList<FreeObject>& objects() const { return m_objects; }
    const QList<ObjectKind>& kinds() const { return m_kinds; }
    /// One that the palette does not offer is called by its id.
    ObjectKind kindOf(const QString& id) const;
    /// Whether the level has objects, or may be given some.
    bool isInUse() const { return !m_kinds.isEmpty() || !m_objects.isEmpty(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void kindsChanged();

private:
    void follow(bool isAnotherLevel);
    void takeRows(const QList<FreeObject>& objects);

    LevelModel& m_level;
    QList<FreeObject> m_objects;
    QList<ObjectKind> m_kinds;
};

} // namespace lc
