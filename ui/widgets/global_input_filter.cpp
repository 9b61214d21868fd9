#include "ui/widgets/global_input_filter.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QScrollArea>

namespace lc {
namespace {

int& heldLastKey() {
    static int key = 0;
    return key;
}

bool isInScrollingPanel(const QWidget* widget) {
    while (widget != nullptr && qobject_cast<const QScrollArea*>(widget) == nullptr)
        widget = widget->parentWidget();
    return widget != nullptr;
}

/// On one of several choices, Enter is for the dialog's default button.
bool takesEnter(const QAbstractButton& button, const QKeyEvent& event) {
    const bool isChoice = button.group() != nullptr || button.autoExclusive() || button.inherits("QCheckBox");
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat() && !isChoice &&
           button.hasFocus();
}

/// A popup takes the pointer, and Qt never tells the button that opened it that the pointer has left.
void clearHoverOfButtons() {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->underMouse() && (widget->inherits("QAbstractButton") || widget->inherits("QComboBox"))) {
            widget->setAttribute(Qt::WA_UnderMouse, false);
            widget->update();
        }
    }
}

} // namespace

int GlobalInputFilter::lastKey() {
    return heldLastKey();
}

bool GlobalInputFilter::isArrow(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

bool GlobalInputFilter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        heldLastKey() = 0;
    if (type == QEvent::KeyPress || type == QEvent::ShortcutOverride)
        heldLastKey() = static_cast<QKeyEvent*>(event)->key();

    if (type == QEvent::Hide && watched->isWidgetType() && static_cast<QWidget*>(watched)->windowType() == Qt::Popup)
        clearHoverOfButtons();

    auto* button = type == QEvent::KeyPress ? qobject_cast<QAbstractButton*>(watched) : nullptr;
    if (button != nullptr && static_cast<QKeyEvent*>(event)->isAutoRepeat() && isArrow(lastKey()))
        return true;
    if (button != nullptr && takesEnter(*button, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        button->click();
        return true;
    }

    if ((type != QEvent::Wheel && type != QEvent::Polish) ||
        (qobject_cast<QComboBox*>(watched) == nullptr && qobject_cast<QAbstractSpinBox*>(watched) == nullptr))
        return false;
    auto* field = qobject_cast<QWidget*>(watched);
    if (field->focusPolicy() == Qt::WheelFocus)
        field->setFocusPolicy(Qt::StrongFocus);
    if (type != QEvent::Wheel || field->hasFocus() || !isInScrollingPanel(field))
        return false;
    event->ignore();
    return true;
}

} // namespace lc
