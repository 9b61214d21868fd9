#pragma once

#include "core/editing/level_model.h"

#include <QRegion>

namespace lc {

/// The cells that "Improve this" must leave as they are. Like the selection, they are no part of the level or of its
/// history. They stay with their tiles when the board is resized or turned, and when that is undone. Each open
/// level has its own.
class CellLocks : public QObject {
    Q_OBJECT

public:
    explicit CellLocks(LevelModel& model, QObject* parent = nullptr);

    QRegion region() const { return m_region & m_model.grid().rect(); }
    QList<QPoint> cells() const;
    void setLocked(const QRect& area, bool isLocked);
    void clear() { setRegion({}); }
    /// Before a resize, so that cells which are added are not locked by what an earlier one cut off.
    void forgetOutside() { m_region = region(); }

signals:
    void changed();

private:
    void setRegion(const QRegion& region);
    void follow(const QTransform& movement);

    const LevelModel& m_model;
    /// It keeps what a resize has cut off, for Undo to bring back.
    QRegion m_region;
    /// Those of the levels that are not in the editor, by their histories.
    QHash<const QUndoStack*, QRegion> m_ofOtherLevels;
};

} // namespace lc
