#pragma once

#include "core/level/game.h"

namespace lc::puzzle {

/// The campaigns of the built-in puzzles. Each takes what those before it taught for granted.
QList<Campaign> worlds();

} // namespace lc::puzzle
