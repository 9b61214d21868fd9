#pragma once

#include "core/engine/tile_table.h"

namespace lc::platformer {

/// The numbers are stored in share codes and revision hashes: add to the end only.
enum TileId : Tile { Air, Wall, Lava, Start, CoinTile, LavaHorizontal, LavaVertical, LavaDrip, Monster };

enum class Spawn { Nothing, Coin, LavaGoingAcross, LavaGoingUpAndDown, DrippingLava, ChasingMonster };

struct TileBehaviour {
    /// Stops the player and all that moves.
    bool isSolid = false;
    /// Touching it kills.
    bool isDeadly = false;
    /// What spawns in the tile's cell when a run starts.
    Spawn spawns = Spawn::Nothing;
};

namespace groups {
constexpr auto terrain = QT_TRANSLATE_NOOP("Platformer", "Terrain");
constexpr auto goals = QT_TRANSLATE_NOOP("Platformer", "Start and goals");
constexpr auto dangers = QT_TRANSLATE_NOOP("Platformer", "Dangers");
} // namespace groups

inline constexpr TileRow<TileBehaviour> tileTable[]{
    {.tile = Air,
     .name = "empty",
     .key = '0',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Platformer", "Air"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Open space.")},
    {.tile = Wall,
     .name = "wall",
     .traits = TileTraits::Joining,
     .behaviour = {.isSolid = true},
     .key = '1',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Platformer", "Wall"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Solid ground, wall or ceiling.")},
    {.tile = Lava,
     .name = "lava",
     .behaviour = {.isDeadly = true},
     .key = '3',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Platformer", "Lava"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Kills on touch.")},
    {.tile = Start,
     .name = "player",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Unique,
     .key = '5',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Platformer", "Start"),
     .tip = QT_TRANSLATE_NOOP("Platformer",
                              "Where the player begins, with a free cell above. Placing it moves the old one.")},
    {.tile = CoinTile,
     .name = "coin",
     .layer = TileTraits::Layer::Thing,
     .behaviour = {.spawns = Spawn::Coin},
     .key = '2',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Platformer", "Coin"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Worth 100 points.")},
    {.tile = LavaHorizontal,
     .name = "lavaHorizontal",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = LavaVertical,
     .behaviour = {.spawns = Spawn::LavaGoingAcross},
     .key = '4',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Platformer", "Lava, horizontal"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Sets off to the right and turns at walls.")},
    {.tile = LavaVertical,
     .name = "lavaVertical",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = LavaHorizontal,
     .behaviour = {.spawns = Spawn::LavaGoingUpAndDown},
     .key = '4',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Platformer", "Lava, vertical"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Sets off downward and turns at walls.")},
    {.tile = LavaDrip,
     .name = "lavaDrip",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .behaviour = {.spawns = Spawn::DrippingLava},
     .key = '6',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Platformer", "Lava, dripping"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Falls until it meets a wall, then starts again.")},
    {.tile = Monster,
     .name = "monster",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .behaviour = {.spawns = Spawn::ChasingMonster},
     .key = '7',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Platformer", "Monster"),
     .tip = QT_TRANSLATE_NOOP("Platformer", "Walks toward the player and never falls. Land on its head to defeat it.")},
};
static_assert(isInTileOrder(tileTable));

constexpr bool isSolid(Tile tile) {
    return tileTable[tile].behaviour.isSolid;
}
constexpr bool isDeadly(Tile tile) {
    return tileTable[tile].behaviour.isDeadly;
}

} // namespace lc::platformer
