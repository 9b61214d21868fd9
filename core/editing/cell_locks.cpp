#include "core/editing/cell_locks.h"

#include "core/editing/geometry.h"

namespace lc {

CellLocks::CellLocks(LevelModel& model, QObject* parent) : QObject(parent), m_model(model) {
    // Another tab's level is loaded first, and its history is taken up after that.
    connect(&model, &LevelModel::loaded, this, [this] {
        m_ofOtherLevels.insert(&m_model.undoStack(), m_region);
        clear();
    });
    connect(&model.histories(), &QUndoGroup::activeStackChanged, this,
            [this](const QUndoStack* history) { setRegion(m_ofOtherLevels.take(history)); });
    connect(&model, &LevelModel::cellsMoved, this, &CellLocks::follow);
    connect(&model, &LevelModel::modelReset, this, &CellLocks::changed);
}

QList<QPoint> CellLocks::cells() const {
    QList<QPoint> locked;
    for (const QRect& area : region())
        locked += rectangleCells(area, true);
    return locked;
}

void CellLocks::setLocked(const QRect& area, bool isLocked) {
    const QRect inside = area & m_model.grid().rect();
    setRegion(isLocked ? m_region + inside : m_region - inside);
}

void CellLocks::setRegion(const QRegion& region) {
    if (std::exchange(m_region, region) != region)
        emit changed();
}

void CellLocks::follow(const QTransform& movement) {
    QRegion moved;
    for (const QRect& area : m_region)
        moved += movement.mapRect(QRectF(area)).toRect();
    m_region = moved;
    emit changed();
}

} // namespace lc
