#pragma once

#include "core/level/game_mode.h"

namespace lc::platformer {

const GameMode& mode();

} // namespace lc::platformer
