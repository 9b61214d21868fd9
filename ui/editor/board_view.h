#pragma once

#include "core/editing/level_model.h"
#include "ui/art/route_painter.h"

#include <QAbstractItemView>

namespace lc {

/// Lays a level's cells out as an item view that zooms and scrolls. It measures in the screen's own pixels, so every
/// cell is the same whole number of them at any scale.
class BoardView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit BoardView(LevelModel& level, QWidget* parent = nullptr);

    /// Of a place in the viewport. It may lie off the board.
    QPoint cellAt(QPointF place) const;
    /// The same, in tiles and their fractions.
    QPointF placeAt(QPointF place) const;
    /// The part of the board in view, in cells.
    QRectF visibleArea() const;
    /// 100 shows a cell 32 points wide.
    int zoomPercent() const;

    /// What is under `anchor`, by default the middle, stays there.
    void zoomBy(int steps, std::optional<QPointF> anchor = {});
    /// Shows the whole board, and goes on doing so until the next zoom.
    void zoomToFit();
    void panBy(QPointF distance);
    void centreOn(QPointF cell);
    /// Scrolls as little as it takes to show an area, in tiles.
    void reveal(const QRectF& area);

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;
    void reset() override;

signals:
    void viewChanged();

protected:
    int side() const { return m_side; }
    /// Moves the painter to the board's corner and the screen's pixels.
    BoardSpace enterBoardSpace(QPainter& painter, const QRect& exposed) const;
    QRect viewportRectOf(const QRect& cells) const;

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return -corner().x(); }
    int verticalOffset() const override { return -corner().y(); }
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags flags) override;
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void updateGeometries() override;
    void scrollContentsBy(int across, int down) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSize room() const;
    int margin() const;
    QPoint corner() const;

    struct View {
        int side = 0;
        QPointF centre;
    };

    LevelModel& m_level;
    /// Of the open levels that were left zoomed in, by their histories.
    QHash<const QUndoStack*, View> m_views;
    int m_side = 32;
    bool m_fitting = true;
    int m_wheelTurn = 0;
};

} // namespace lc
