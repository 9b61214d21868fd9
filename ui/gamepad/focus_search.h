#pragma once

#include <QWidget>

/// Which controls a gamepad can work, and which of them lies in a direction.
namespace lc {

/// A pad then leaves the widget, its children and its dialogs alone. It can only go back from there.
void keepPadOutOf(QWidget& widget);
/// The widget round this one that was so marked, if any.
const QWidget* padFreeAreaOf(const QWidget& widget);

/// A button, list, tab bar, choice, slider or number that shows and is enabled. A pad cannot type, so no text field.
bool isPadControl(const QWidget& widget);
/// The primary button under `root`, or else its first control. Null without any.
QWidget* firstPadControl(const QWidget& root);
/// The nearest control under `root` in that direction, with those in line preferred. Null if there is none.
QWidget* padControlBeside(const QWidget& root, const QWidget& from, QPoint direction);

} // namespace lc
