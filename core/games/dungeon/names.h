#pragma once

#include "core/level/game.h"

namespace lc::dungeon {

constexpr int namedWeapons = 6;

/// In the order of Piece.
QList<TileKind> tileKinds();
/// Of what the hero holds after finding that many.
QString weaponName(int weapons);

} // namespace lc::dungeon
