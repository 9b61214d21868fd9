#pragma once

#include <QObject>

namespace lc {

/// What holds for the controls of every window, as a filter on the application's events:
/// - Enter presses the button that has the focus, as Space does.
/// - An arrow that is still held from playing does not wander through buttons.
/// - The wheel scrolls a panel past its fields, and changes only one that has the focus.
/// - A button is not left lit once its menu has closed.
class GlobalInputFilter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The last key that went down, or 0 if a mouse button has since.
    static int lastKey();
    static bool isArrow(int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace lc
