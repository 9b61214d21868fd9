#pragma once

#include "ui/play/game_ui.h"

namespace lc::puzzle {

GameUi gameUi();

} // namespace lc::puzzle
