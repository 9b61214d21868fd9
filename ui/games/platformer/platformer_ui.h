#pragma once

#include "ui/play/game_ui.h"

namespace lc::platformer {

GameUi gameUi();

} // namespace lc::platformer
