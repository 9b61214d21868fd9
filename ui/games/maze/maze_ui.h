#pragma once

#include "ui/play/game_ui.h"

namespace lc::race {

GameUi gameUi();

} // namespace lc::race
