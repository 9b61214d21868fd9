#pragma once

#include "ui/art/level_art.h"

namespace lc::dungeon {

GameArt gameArt();

} // namespace lc::dungeon
