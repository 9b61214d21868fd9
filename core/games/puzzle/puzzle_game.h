#pragma once

#include "core/level/game.h"

namespace lc::puzzle {

const Game& game();

} // namespace lc::puzzle
