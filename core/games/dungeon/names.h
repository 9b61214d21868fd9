#pragma once

#include "core/level/game.h"

namespace lc::dungeon {

constexpr int namedWeapons = 6;

/// The tile table, with each tile's numbers in its tip.
QList<TileKind> tileKinds();
/// Of what the hero holds after finding that many.
QString weaponName(int weapons);

} // namespace lc::dungeon
