#pragma once

#include <QRectF>

namespace lc {

/// Where a board lies on the screen, in whole device pixels. It shows the whole board if that leaves the cells large
/// enough to play on, and otherwise follows a place.
class Camera {
public:
    explicit Camera(QSize board) : m_board(board) {}

    void setViewSize(QSize pixels, qreal pixelsPerPoint);
    /// Glides for that many seconds towards a place in cells, or towards the whole board.
    void follow(QPointF place, bool wholeBoard, qreal seconds);
    /// The next `follow` arrives at once.
    void snapNext() { m_snapsNext = true; }

    /// For a scene with a camera of its own: the side of a cell and the board's corner, in pixels.
    void setView(int side, QPoint corner);

    QSize viewSize() const { return m_viewSize; }
    qreal pixelsPerPoint() const { return m_ratio; }
    bool showsAll() const;
    /// Of a cell. Where that would be under a pixel, it is 1 and `shrink` is less.
    int side() const { return std::max(1, static_cast<int>(m_side)); }
    qreal shrink() const { return std::min(1.0, m_side); }
    QPoint corner() const;
    QRect visibleCells() const;
    QPoint cellAt(QPointF pixel) const;
    QPointF pixelOf(QPointF cell) const { return corner() + cell * side() * shrink(); }

private:
    qreal fittedSide() const;

    QSize m_board;
    QSize m_viewSize{640, 480};
    qreal m_ratio = 1;
    qreal m_side = 16;
    QPointF m_centre;
    bool m_snapsNext = true;
};

} // namespace lc
