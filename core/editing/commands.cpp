#include "core/editing/commands.h"

namespace lc {

PaintCells::PaintCells(LevelModel& model, const QString& title, QList<CellDiff> changes, int gesture)
    : QUndoCommand(title), m_model(model), m_changes(std::move(changes)), m_gesture(gesture) {}

bool PaintCells::mergeWith(const QUndoCommand* later) {
    const auto* more = static_cast<const PaintCells*>(later);
    if (more->m_gesture != m_gesture)
        return false;
    m_changes += more->m_changes;
    return true;
}

SwapLevel::SwapLevel(LevelModel& model, const QString& title, Level level, int gesture, const QTransform& movement)
    : QUndoCommand(title), m_model(model), m_other(std::move(level)), m_gesture(gesture), m_movement(movement) {}

void SwapLevel::redo() {
    m_model.applyLevel(std::exchange(m_other, m_model.level()));
    if (!m_movement.isIdentity())
        emit m_model.cellsMoved(std::exchange(m_movement, m_movement.inverted()));
}

bool SwapLevel::mergeWith(const QUndoCommand* later) {
    if (static_cast<const SwapLevel*>(later)->m_gesture != m_gesture)
        return false;
    setObsolete(m_other == m_model.level());
    return true;
}

} // namespace lc
