#pragma once

#include <QWidget>

/// What a gamepad does to ordinary controls. `root` is the popup, dialog, card or window that the focus stays inside.
namespace lc {

/// Moves within the list, tab bar, slider or number that has the focus, or else on to the next control.
void moveInMenu(QWidget& root, QPoint direction);
/// Presses the button, opens the choice or activates the item that has the focus.
void activateInMenu(QWidget& root);
/// By -1 or 1, in the first tab bar that shows.
void changeTab(const QWidget& root, int by);
/// Does what Esc does. False if that is nothing.
bool goBackFrom(QWidget& root);

} // namespace lc
