#pragma once

#include "core/level/game.h"

namespace lc::maze {

const Game& game();

} // namespace lc::maze
