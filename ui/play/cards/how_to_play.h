#pragma once

#include "ui/play/game_ui.h"

#include <QDialog>

namespace lc {

/// A game's rules, with the keys or buttons of the device in use.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    HowToPlay(const GameUi& ui, const Preferences& preferences, QWidget* parent);
};

} // namespace lc
