#pragma once

#include "core/editing/edit_session.h"
#include "ui/editor/board_view.h"
#include "ui/editor/object_marks.h"
#include "ui/editor/overlays.h"

#include <QTimer>

namespace lc {

/// The board in the editor: the tiles and objects, the solver's overlays, and what the tool in hand is about to do.
class Canvas : public BoardView {
    Q_OBJECT

public:
    explicit Canvas(EditSession& session, QWidget* parent = nullptr);

    void setOverlays(const Overlays& overlays);
    const Overlays& overlays() const { return m_overlays; }
    /// Shows it until it is taken away or the level changes, and scrolls to what it marks.
    void setAdvice(const std::optional<AdvicePreview>& advice);
    const std::optional<AdvicePreview>& advice() const { return m_advice; }
    /// Brings cells into view and makes them blink.
    void pointAt(const QList<QPoint>& cells);
    /// The cell under the mouse or the keyboard's cursor, if any.
    void setPointer(std::optional<QPoint> cell);
    std::optional<QPoint> pointer() const { return m_pointer; }
    /// Where the mouse is among the objects. Nothing while the keyboard points.
    void setPointing(const std::optional<PointerState>& pointing);
    const ObjectHover& hover() const { return m_hover; }
    void setReach(const QList<QList<QPointF>>& jumps);
    const QList<QList<QPointF>>& reach() const { return m_reach; }

    /// Nothing is animated while it is hidden, in a window in the background, or left alone for a while.
    bool isAnimating() const { return m_isAnimating; }
    /// Starts the animation again, and the wait for idleness.
    void noteActivity();

    void reset() override;

signals:
    /// The cell under the pointer and its tile, or empty.
    void pointerDescribed(const QString& text);
    void pointerMoved();
    void animatingChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void paintEditing(QPainter& painter, const BoardSpace& space);
    void paintPreview(QPainter& painter, const BoardSpace& space, const AdvicePreview& advice);
    void paintTiles(QPainter& painter, const BoardSpace& space);
    void setMoversOpacity(qreal opacity);
    void paintMarks(QPainter& painter, const BoardSpace& space) const;
    void describePointer();
    void describeTool();
    void animate();
    void setAnimating(bool isAnimating);
    void findHover();
    void findLinks();
    void followPreview();
    void updateAround(const QRect& cells);
    /// The cell and its mirror images.
    void updateCursor(QPoint cell);
    /// Where the tool in hand also acts, besides the cell that is pointed at.
    QList<QPoint> mirroredCursors() const;
    void paintBrush(QPainter& painter, const BoardSpace& space);

    EditSession& m_session;
    LevelPainter m_painter;
    Overlays m_overlays;
    std::optional<AdvicePreview> m_advice;
    std::optional<QPoint> m_pointer;
    std::optional<PointerState> m_pointing;
    ObjectHover m_hover;
    /// The cells that the tool was about to change when it was last asked.
    QRect m_previewed;
    QList<QList<QPointF>> m_reach;
    /// The cells that the tile under the pointer works, or is worked by.
    QList<QPoint> m_linked;
    QList<QPoint> m_blinking;
    int m_blinksLeft = 0;
    int m_frame = 0;
    QTimer m_animation;
    QTimer* m_idle;
    bool m_isAnimating = false;
};

} // namespace lc
