#pragma once

#include <QWidget>

namespace lc {

class Gamepads;
class Preferences;

/// The page of Settings that names the pads which are plugged in, and rebinds their buttons.
class PadSettings : public QWidget {
    Q_OBJECT

public:
    PadSettings(Preferences& preferences, const Gamepads& gamepads);
};

} // namespace lc
