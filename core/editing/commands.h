#pragma once

#include "core/editing/level_model.h"

namespace lc {

/// Holds the cells that changed, never the board.
class PaintCells final : public QUndoCommand {
public:
    PaintCells(LevelModel& model, const QString& title, QList<CellDiff> changes, int gesture);

    void redo() override { m_model.applyCells(m_changes, true); }
    void undo() override { m_model.applyCells(m_changes, false); }
    int id() const override { return m_gesture == 0 ? -1 : 1; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    LevelModel& m_model;
    QList<CellDiff> m_changes;
    int m_gesture;
};

/// Trades the model's level for another, and back. A grid that is the same in both is shared, not copied.
class SwapLevel final : public QUndoCommand {
public:
    SwapLevel(LevelModel& model, const QString& title, Level level, int gesture, const QTransform& movement = {});

    void redo() override;
    void undo() override { redo(); }
    int id() const override { return m_gesture == 0 ? -1 : 2; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    LevelModel& m_model;
    Level m_other;
    int m_gesture;
    /// From the model's level to the other.
    QTransform m_movement;
};

} // namespace lc
