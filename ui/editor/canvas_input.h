#pragma once

#include "ui/editor/canvas.h"

namespace lc {

/// Turns what the mouse and the keyboard do on a canvas into calls on its edit session.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    CanvasInput(Canvas& canvas, EditSession& session);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void menuRequested(QPoint globalPlace);
    /// The person asks for the selected object's settings.
    void settingsRequested();

private:
    bool viewportEvent(QEvent* event);
    void press(const QMouseEvent& event);
    void move(QPointF place, Qt::KeyboardModifiers modifiers);
    PointerState pointing(Qt::KeyboardModifiers modifiers) const;
    void askForMenu(const QMouseEvent& event);
    bool pressObjectKey(const QKeyEvent& event);
    bool isOnObjects() const { return m_session.tool() == ToolKind::Objects; }
    void release();
    bool pressKey(const QKeyEvent& event);
    void usePen(bool down, bool shift);
    void step(QPoint distance, bool shift);
    QPoint cursor() const;
    void showCursorShape();

    Canvas& m_canvas;
    EditSession& m_session;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_panning = false;
    QPointF m_place;
    /// The corner from which Shift and the arrows select.
    std::optional<QPoint> m_anchor;
    /// Scrolls while a drag is held past the edge.
    QTimer m_edge;
};

} // namespace lc
