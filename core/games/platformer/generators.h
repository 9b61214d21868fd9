#pragma once

#include "core/level/game.h"

namespace lc::platformer {

constexpr QSize smallestGenerated(20, 14);

/// Both fill a blank level of at least that size, with every gap and step well within a jump.
/// Classic: a cave with lava pits and coins.
Level lavaCave(Level blank, quint32 seed);
/// Athletic: islands with platforms between them, and a goal.
Level skyIslands(Level blank, quint32 seed);

} // namespace lc::platformer
