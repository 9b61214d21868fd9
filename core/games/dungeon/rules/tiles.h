#pragma once

#include "core/engine/tile_table.h"
#include "core/games/dungeon/rules/balance.h"

namespace lc::dungeon {

/// The numbers are stored in share codes and revision hashes: add to the end only, before Unseen.
enum TileId : Tile {
    Empty,
    Wall,
    Door,
    Start,
    Monster1,
    Monster2,
    Monster3,
    Boss,
    Potion,
    Weapon,
    Armour,
    /// In no level and no row: what a KnownMap has not seen.
    Unseen = 255,
};

enum class Role : std::uint8_t { Unknown, Ground, Solid, Enemy, Healing, Gear };

struct TileBehaviour {
    Role role = Role::Ground;
    /// Of an enemy, from 1.
    int level = 0;
    EnemyStats stats;
    /// What gear adds to the hero's.
    int weapons = 0;
    int armour = 0;
};

namespace groups {
constexpr auto terrain = QT_TRANSLATE_NOOP("Dungeon", "Terrain");
constexpr auto goals = QT_TRANSLATE_NOOP("Dungeon", "Start and goals");
constexpr auto monsters = QT_TRANSLATE_NOOP("Dungeon", "Monsters");
constexpr auto items = QT_TRANSLATE_NOOP("Dungeon", "Items");
} // namespace groups

constexpr auto monsterTip =
    QT_TRANSLATE_NOOP("Dungeon", "A monster of level %1: %2 health, hits for %3–%4, gives %5 experience.");

inline constexpr TileRow<TileBehaviour> tileTable[]{
    {.tile = Empty,
     .name = "empty",
     .layer = TileTraits::Layer::Floor,
     .key = '0',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Floor"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Open ground.")},
    {.tile = Wall,
     .name = "wall",
     .traits = TileTraits::Joining,
     .behaviour = {.role = Role::Solid},
     .key = '1',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Wall"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Stops the hero.")},
    {.tile = Door,
     .name = "door",
     .key = '2',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Door"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Marks a way between rooms. The hero walks through.")},
    {.tile = Start,
     .name = "player",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Unique | TileTraits::Secret,
     .key = '3',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Start"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Where the hero begins. Placing it moves the old one.")},
    {.tile = Monster1,
     .name = "monster1",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Enemy, .level = 1, .stats = {14, {2, 6}, 2}},
     .key = '4',
     .group = groups::monsters,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Slime"),
     .tip = monsterTip},
    {.tile = Monster2,
     .name = "monster2",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Enemy, .level = 2, .stats = {34, {4, 11}, 6}},
     .key = '4',
     .group = groups::monsters,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Skeleton"),
     .tip = monsterTip},
    {.tile = Monster3,
     .name = "monster3",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Enemy, .level = 3, .stats = {60, {6, 15}, 14}},
     .key = '4',
     .group = groups::monsters,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Ogre"),
     .tip = monsterTip},
    {.tile = Boss,
     .name = "boss",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Unique | TileTraits::Secret,
     .behaviour = {.role = Role::Enemy, .level = 4, .stats = {160, {5, 19}, 0}},
     .key = '5',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Dragon"),
     .tip = QT_TRANSLATE_NOOP("Dungeon",
                              "The boss: %1 health, hits for %2–%3. Beating it wins. Placing it moves the old one.")},
    {.tile = Potion,
     .name = "health",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Healing},
     .key = '6',
     .group = groups::items,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Potion"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Heals up to %1. A hero who is not hurt leaves it lying.")},
    {.tile = Weapon,
     .name = "weapon",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Gear, .weapons = 1},
     .key = '7',
     .group = groups::items,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Weapon"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Always better than the one in hand.")},
    {.tile = Armour,
     .name = "armour",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Gear, .armour = 1},
     .key = '8',
     .group = groups::items,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Armour"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Each piece takes 1 off every blow, down to 1.")},
};
static_assert(isInTileOrder(tileTable));

/// The table's roles by tile, Unseen included. Searches ask for one at every cell that they meet.
inline constexpr std::array<Role, 256> roles = [] {
    std::array<Role, 256> byTile{};
    for (const auto& row : tileTable)
        byTile[row.tile] = row.behaviour.role;
    return byTile;
}();

constexpr bool isSolid(Tile tile) {
    return roles[tile] == Role::Solid;
}
constexpr bool isEnemy(Tile tile) {
    return roles[tile] == Role::Enemy;
}
constexpr bool isGear(Tile tile) {
    return roles[tile] == Role::Gear;
}
/// An enemy or an item.
constexpr bool isThing(Tile tile) {
    return isEnemy(tile) || isGear(tile) || roles[tile] == Role::Healing;
}
constexpr const EnemyStats& statsOf(Tile enemy) {
    return tileTable[enemy].behaviour.stats;
}
constexpr int levelOf(Tile enemy) {
    return tileTable[enemy].behaviour.level;
}

} // namespace lc::dungeon
