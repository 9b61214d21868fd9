#pragma once

#include "core/level/game_mode.h"

namespace lc::dungeon {

const GameMode& mode();

} // namespace lc::dungeon
