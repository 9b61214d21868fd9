#pragma once

#include "ui/play/game_scene.h"

#include <QDialog>

namespace lc {

/// A game's rules and keys on one page; by default the main game's.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    explicit HowToPlay(const KeyMap& keys, QWidget* parent = nullptr);
    HowToPlay(const QString& mode, const KeyMap& keys, QWidget* parent);
    HowToPlay(const QList<HelpEntry>& rules, const QString& footnote, QWidget* parent);
};

} // namespace lc
