#pragma once

#include "ui/editor/board_view.h"

#include <QTimer>

namespace lc {

/// The whole board, small, over the corner of a view that shows only part of it. Dragging on it moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const LevelModel& level, BoardView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();

    const LevelModel& m_level;
    BoardView& m_view;
    QImage m_picture;
    /// Keeps the cost of drawing the whole board out of each stroke.
    QTimer m_redraw;
};

/// All of a level, however long, to fill a widget.
QPixmap wholeLevelPixmap(const Level& level, const QWidget& frame);

} // namespace lc
