#pragma once

#include "core/engine/random.h"

#include <QList>
#include <QRect>

namespace lc {

/// Carves a perfect maze by recursive backtracking from the top left, a step at a time or all at once.
class MazeCarver {
public:
    enum Wall { Top = 1, Right = 2, Bottom = 4, Left = 8, AllWalls = 15 };

    MazeCarver(QSize size, quint32 seed);

    /// Opens one wall or backs up one cell. False once the maze is whole.
    bool step();
    void finish();

    QSize size() const { return m_size; }
    /// The sum of the walls that stand around the cell.
    int walls(QPoint cell) const { return m_walls[indexOf(cell)]; }
    /// The way back to the start; the carver stands on its last cell.
    const QList<QPoint>& trail() const { return m_trail; }

private:
    int indexOf(QPoint cell) const { return cell.y() * m_size.width() + cell.x(); }

    QSize m_size;
    Random m_random;
    QList<quint8> m_walls;
    QList<QPoint> m_trail{QPoint(0, 0)};
};

} // namespace lc
