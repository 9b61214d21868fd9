#pragma once

#include "ui/settings/key_map.h"

#include <QDialog>

namespace lc {

/// The puzzle's rules and keys on one page.
class HowToPlay : public QDialog {
    Q_OBJECT

public:
    explicit HowToPlay(const KeyMap& keys, QWidget* parent = nullptr);
    HowToPlay(const QString& mode, const KeyMap& keys, QWidget* parent);
};

} // namespace lc
