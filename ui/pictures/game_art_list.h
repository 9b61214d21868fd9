#pragma once

#include "ui/art/level_art.h"

namespace lc {

/// Empty for a game that is drawn from its tiles' sprites alone.
GameArt artOf(const Game& game);

} // namespace lc
