#pragma once

#include "core/level/game.h"

namespace lc::platformer {

const Game& game();

} // namespace lc::platformer
