#pragma once

#include <QStringList>

class QWidget;

namespace lc::test {

/// What keeps a person who has only a keyboard, or who hears the screen, from using the window as it stands: a control
/// that Tab does not reach, one that looks the same with the focus as without, and one with no name. It presses Tab
/// all the way round.
QStringList accessFaultsOf(QWidget& window);

} // namespace lc::test
