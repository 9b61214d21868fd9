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
    KeyRed,
    KeyBlue,
    KeyGreen,
    DoorRed,
    DoorBlue,
    DoorGreen,
    Switch,
    BlockUp,
    BlockDown,
    Trap,
    Portal,
    Chest,
    Shrine,
    Stalker,
    /// In no level and no row: what a KnownMap has not seen.
    Unseen = 255,
};

enum class Role : std::uint8_t {
    Unknown,
    Ground,
    Solid,
    Enemy,
    Healing,
    Gear,
    Key,
    Lock,
    Switch,
    Trap,
    Portal,
    Chest,
    Shrine
};

struct TileBehaviour {
    Role role = Role::Ground;
    /// Of an enemy, from 1.
    int level = 0;
    EnemyStats stats;
    /// What gear adds to the hero's.
    int weapons = 0;
    int armour = 0;
    /// Of a key or its door: the place in Hero::keys.
    int colour = 0;
};

namespace groups {
constexpr auto terrain = QT_TRANSLATE_NOOP("Dungeon", "Terrain");
constexpr auto goals = QT_TRANSLATE_NOOP("Dungeon", "Start and goals");
constexpr auto monsters = QT_TRANSLATE_NOOP("Dungeon", "Monsters");
constexpr auto items = QT_TRANSLATE_NOOP("Dungeon", "Items");
constexpr auto locks = QT_TRANSLATE_NOOP("Dungeon", "Keys and doors");
constexpr auto mechanisms = QT_TRANSLATE_NOOP("Dungeon", "Mechanisms");
} // namespace groups

constexpr auto monsterTip =
    QT_TRANSLATE_NOOP("Dungeon", "A monster of level %1: %2 health, hits for %3–%4, gives %5 experience.");
constexpr auto keyTip = QT_TRANSLATE_NOOP("Dungeon", "Opens one door of its colour, and is used up.");
constexpr auto lockTip = QT_TRANSLATE_NOOP("Dungeon", "Needs a key of its colour. Tiles that touch are one door.");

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
    {.tile = KeyRed,
     .name = "keyRed",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Key, .colour = 0},
     .key = 'K',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Red key"),
     .tip = keyTip},
    {.tile = KeyBlue,
     .name = "keyBlue",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Key, .colour = 1},
     .key = 'K',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Blue key"),
     .tip = keyTip},
    {.tile = KeyGreen,
     .name = "keyGreen",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Key, .colour = 2},
     .key = 'K',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Green key"),
     .tip = keyTip},
    {.tile = DoorRed,
     .name = "doorRed",
     .since = 2,
     .behaviour = {.role = Role::Lock, .colour = 0},
     .key = 'D',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Red door"),
     .tip = lockTip},
    {.tile = DoorBlue,
     .name = "doorBlue",
     .since = 2,
     .behaviour = {.role = Role::Lock, .colour = 1},
     .key = 'D',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Blue door"),
     .tip = lockTip},
    {.tile = DoorGreen,
     .name = "doorGreen",
     .since = 2,
     .behaviour = {.role = Role::Lock, .colour = 2},
     .key = 'D',
     .group = groups::locks,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Green door"),
     .tip = lockTip},
    {.tile = Switch,
     .name = "switch",
     .since = 2,
     .behaviour = {.role = Role::Switch},
     .key = 'W',
     .group = groups::mechanisms,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Switch"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Changes the blocks over each time that the hero or a stalker steps on it.")},
    {.tile = BlockUp,
     .name = "blockUp",
     .since = 2,
     .behaviour = {.role = Role::Solid},
     .key = 'U',
     .group = groups::mechanisms,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Raised block"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Solid at first. A switch lowers it.")},
    {.tile = BlockDown,
     .name = "blockDown",
     .since = 2,
     .key = 'U',
     .group = groups::mechanisms,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Lowered block"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Open at first. A switch raises it, once nobody stands on it.")},
    {.tile = Trap,
     .name = "trap",
     .since = 2,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Trap},
     .key = 'T',
     .group = groups::mechanisms,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Trap"),
     .tip = QT_TRANSLATE_NOOP(
         "Dungeon", "Hidden until the hero is next to it. Takes %1 health from whoever steps on it, every time.")},
    {.tile = Portal,
     .name = "portal",
     .since = 2,
     .behaviour = {.role = Role::Portal},
     .key = 'Q',
     .group = groups::mechanisms,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Portal"),
     .tip = QT_TRANSLATE_NOOP("Dungeon",
                              "Leads to its partner. In reading order, the first two are a pair, then the next two.")},
    {.tile = Chest,
     .name = "chest",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Chest},
     .key = 'C',
     .group = groups::items,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Chest"),
     .tip = QT_TRANSLATE_NOOP("Dungeon", "Holds a weapon or armour, and heals up to %1 when it is opened.")},
    {.tile = Shrine,
     .name = "shrine",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Shrine},
     .key = '9',
     .group = groups::items,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Shrine"),
     .tip = QT_TRANSLATE_NOOP(
         "Dungeon", "Once, takes %1 health and adds %2 to every strike. It refuses a hero who would die of it.")},
    {.tile = Stalker,
     .name = "stalker",
     .since = 2,
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Secret,
     .behaviour = {.role = Role::Enemy, .level = 2, .stats = {30, {5, 9}, 8}},
     .key = 'M',
     .group = groups::monsters,
     .title = QT_TRANSLATE_NOOP("Dungeon", "Stalker"),
     .tip = QT_TRANSLATE_NOOP("Dungeon",
                              "Wakes within %1 cells and follows: %2 health, hits for %3–%4, gives %5 experience.")},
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
constexpr bool isKey(Tile tile) {
    return roles[tile] == Role::Key;
}
/// A door that needs a key.
constexpr bool isLock(Tile tile) {
    return roles[tile] == Role::Lock;
}
constexpr bool isBlock(Tile tile) {
    return tile == BlockUp || tile == BlockDown;
}
/// What a block of the level is, once the switches have or have not changed it over.
constexpr Tile blockWhen(bool isSwitched, Tile block) {
    return (block == BlockUp) != isSwitched ? BlockUp : BlockDown;
}
/// What is taken by stepping on it.
constexpr bool isItem(Tile tile) {
    return isGear(tile) || isKey(tile) || roles[tile] == Role::Healing;
}
/// An enemy, an item, a chest or a shrine.
constexpr bool isThing(Tile tile) {
    return isEnemy(tile) || isItem(tile) || tile == Chest || tile == Shrine;
}
constexpr int colourOf(Tile keyOrLock) {
    return tileTable[keyOrLock].behaviour.colour;
}
constexpr const EnemyStats& statsOf(Tile enemy) {
    return tileTable[enemy].behaviour.stats;
}
constexpr int levelOf(Tile enemy) {
    return tileTable[enemy].behaviour.level;
}

} // namespace lc::dungeon
