#pragma once

#include "core/games/maze/rules/maze.h"
#include "ui/games/maze/maze_theme.h"

#include <QList>
#include <QRect>

#include <functional>

class QPainter;

namespace lc::race {

/// A maze as it is seen, with the thread that leads back to its start. Painting costs by the pixels asked for, not by
/// the size of the maze.
class MazeRenderer {
public:
    /// The sum of the MazeCarver::Wall around a cell.
    using Walls = std::function<int(QPoint)>;

    MazeRenderer(QSize size, Walls walls, const MazeTheme& land);
    MazeRenderer(const maze::Maze& maze, const MazeTheme& land);
    /// Walled round and empty, with no start or finish.
    static MazeRenderer yard(QSize size, const MazeTheme& land);

    QSize size() const { return m_size; }
    /// Nothing for a yard, and until the last cell has been carved.
    std::optional<QPoint> finish() const;
    const QList<QPoint>& thread() const { return m_thread; }
    /// Pays the thread out to a neighbouring cell, or winds it in. Only walls beside the thread's end may have changed.
    void walkTo(QPoint cell);
    /// Takes the thread away, and looks at all the walls again.
    void sweep();

    /// Where to draw someone who stands there: walls are lines in the rules, and thick on the screen.
    QPointF clearOfWalls(QPointF place) const;
    /// `corner` is where the maze's corner lies, and `side` a cell's, in pixels.
    void paint(QPainter& painter, const QRect& area, QPoint corner, qreal side);

private:
    bool contains(QPoint cell) const { return QRect({0, 0}, m_size).contains(cell); }
    int indexOf(QPoint cell) const { return cell.y() * m_size.width() + cell.x(); }
    int partsOf(QPoint cell) const;
    void paintThread(QPainter& painter, const QRect& cells, QPoint corner, int side) const;
    void paintPlan(QPainter& painter, QPoint corner, qreal side);
    void chart(QPoint cell);

    QSize m_size;
    Walls m_walls;
    bool m_hasEnds = true;
    ThemeTiles m_tiles;
    QList<QPoint> m_thread;
    /// For each cell, whether it was trodden and on which side the thread leads back.
    QList<quint8> m_marks;
    /// For cells too small for their art: a pixel for each cell and each wall. Made when first needed.
    QImage m_plan;
    QRgb m_planWall;
};

} // namespace lc::race
