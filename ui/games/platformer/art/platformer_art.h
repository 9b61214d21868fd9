#pragma once

#include "ui/art/level_art.h"

namespace lc::platformer {

GameArt gameArt();

} // namespace lc::platformer
