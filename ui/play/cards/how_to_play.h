#pragma once

#include "ui/play/game_ui.h"

#include <QDialog>

namespace lc {

/// A game's rules and keys.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    HowToPlay(const GameUi& ui, const KeyMap& keys, QWidget* parent);
};

} // namespace lc
