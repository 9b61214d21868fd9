#pragma once

#include "ui/gamepad/pad_target.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace lc {

class Preferences;

/// Gives one pad's input to whatever has the focus: a PadTarget, or else a menu. A press acts once, where it began, so
/// one that is still held when a card or a page appears does nothing there. Without an active window nothing acts.
class PadRouter : public QObject {
    Q_OBJECT

public:
    explicit PadRouter(Preferences& preferences);

    void press(PadButton button);
    void release(PadButton button);
    /// The d-pad or the stick, with no dead zone.
    void push(QPointF position);
    void releaseAll();
    /// The pad in use has been unplugged.
    void losePad();

signals:
    /// B was pressed where Esc does nothing.
    void backRequested();

private:
    /// Where input goes.
    struct Context {
        /// Null while no window is active.
        QPointer<QWidget> root;
        QPointer<QWidget> targetWidget;
        PadMode mode = PadMode::Menu;

        PadTarget* target() const { return dynamic_cast<PadTarget*>(targetWidget.data()); }
        bool operator==(const Context&) const = default;
    };

    static Context currentContext();
    void followFocus();
    void showFocus();
    void pressInMenu(PadButton button);
    void pressControl(Control control);
    void releaseControl(Control control);
    void releaseHeld();
    void changeDirection(QPoint from, QPoint to);
    void repeatMove();

    Preferences& m_preferences;
    Context m_context;
    QPointF m_position;
    QPoint m_direction;
    /// What the context's target has had pressed and not yet released.
    QList<Control> m_held;
    QTimer m_repeat;
    QPointer<QWidget> m_focusFrame;
};

} // namespace lc
