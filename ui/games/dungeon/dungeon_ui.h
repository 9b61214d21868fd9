#pragma once

#include "ui/play/game_ui.h"

namespace lc::dungeon {

GameUi gameUi();

} // namespace lc::dungeon
