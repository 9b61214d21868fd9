#pragma once

#include "core/games/maze/rules/maze.h"
#include "ui/games/maze/art/maze_theme.h"

#include <QList>
#include <QRect>

#include <functional>

class QPainter;

namespace lc::race {

/// Paints a maze, with the trail that leads back to its start. Painting costs by the pixels asked for, not by
/// the size of the maze.
class MazeRenderer {
public:
    /// The sum of the MazeCarver::Wall around a cell.
    using Walls = std::function<int(QPoint)>;

    MazeRenderer(QSize size, Walls walls, const MazeTheme& theme);
    MazeRenderer(const maze::Maze& maze, const MazeTheme& theme);
    /// Walled round and empty, with no start or finish.
    static MazeRenderer withoutInnerWalls(QSize size, const MazeTheme& theme);

    QSize size() const { return m_size; }
    /// Nothing without inner walls, and until the last cell has been carved.
    std::optional<QPoint> finish() const;
    /// Extends the trail to a neighbouring cell, or shortens it. Only walls beside the trail's end may have changed.
    void walkTo(QPoint cell);
    /// Also reads all the walls again.
    void clearTrail();

    /// Where to draw someone who stands there: walls are lines in the rules, and thick on the screen.
    QPointF clearOfWalls(QPointF place) const;
    /// `corner` is where the maze's corner lies, and `side` a cell's, in pixels.
    void paint(QPainter& painter, const QRect& area, QPoint corner, qreal side);

private:
    bool contains(QPoint cell) const { return QRect({0, 0}, m_size).contains(cell); }
    int indexOf(QPoint cell) const { return cell.y() * m_size.width() + cell.x(); }
    int partsOf(QPoint cell) const;
    void paintTrail(QPainter& painter, const QRect& cells, QPoint corner, int side) const;
    void paintOverview(QPainter& painter, QPoint corner, qreal side);
    void drawOverviewCell(QPoint cell);

    QSize m_size;
    Walls m_walls;
    bool m_hasEnds = true;
    ThemeTiles m_tiles;
    QList<QPoint> m_trail;
    /// For each cell, whether it was visited and on which side the trail leads back.
    QList<quint8> m_marks;
    /// For cells too small for their art: a pixel for each cell and each wall. Made when first needed.
    QImage m_overview;
    QRgb m_overviewWall;
};

} // namespace lc::race
