#pragma once

#include "core/level/game.h"

namespace lc::platformer {

/// In files: empty, wall, lava, player, coin, lavaHorizontal, lavaVertical, lavaDrip and monster.
enum TileId : Tile { Air, Wall, Lava, Start, CoinTile, LavaHorizontal, LavaVertical, LavaDrip, Monster };

QList<TileKind> tileKinds();

} // namespace lc::platformer
