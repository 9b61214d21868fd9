#pragma once

#include "ui/play/game_scene.h"

namespace lc::race {

/// The maze race as How to Play tells it.
QList<HelpEntry> lessons(const KeyMap& keys);

} // namespace lc::race
