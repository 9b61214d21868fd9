#pragma once

#include "core/games/dungeon/rules/run.h"

namespace lc::dungeon {

/// How hard a dungeon with a boss is, in points of health: what a hero with average dice would lack at the end, or less
/// than 0 by what is to spare. The hero has all the gear in reach, pays for what stands on the safest way to the boss,
/// and takes as much other experience as does good. It needs no search, so an edit never changes it by chance.
int dangerOf(const Run& start);

} // namespace lc::dungeon
