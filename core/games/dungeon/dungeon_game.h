#pragma once

#include "core/level/game.h"

namespace lc::dungeon {

const Game& game();

} // namespace lc::dungeon
