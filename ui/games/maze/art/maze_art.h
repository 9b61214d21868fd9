#pragma once

#include "ui/art/level_art.h"

namespace lc::race {

GameArt gameArt();

} // namespace lc::race
