#pragma once

#include "core/engine/point.h"
#include "core/engine/tile_table.h"

namespace lc::puzzle {

/// The numbers are stored in share codes and revision hashes: add to the end only.
enum TileId : Tile {
    Empty,
    Wall,
    Coin,
    Bomb,
    Vent,
    Start,
    Exit,
    EnemyHorizontal,
    EnemyVertical,
    SawHorizontal,
    SawVertical,
    FireHorizontal,
    FireVertical,
};

struct TileBehaviour {
    /// The hero cannot enter it.
    bool isSolid = false;
    /// Entering it kills.
    bool isDeadly = false;
    bool stopsDangers = false;
    /// Of a patrolling danger: its first step.
    Point patrol;
    /// What the player is told on dying of it.
    const char* causeOfDeath = "";
};

namespace groups {
constexpr auto terrain = QT_TRANSLATE_NOOP("Puzzle", "Terrain");
constexpr auto goals = QT_TRANSLATE_NOOP("Puzzle", "Start and goals");
constexpr auto dangers = QT_TRANSLATE_NOOP("Puzzle", "Dangers");
} // namespace groups

inline constexpr TileRow<TileBehaviour> tileTable[]{
    {.tile = Empty,
     .name = "empty",
     .layer = TileTraits::Layer::Floor,
     .key = '0',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Floor"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Open ground.")},
    {.tile = Wall,
     .name = "wall",
     .traits = TileTraits::Joining,
     .behaviour = {.isSolid = true, .stopsDangers = true},
     .key = '1',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Wall"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Stops the hero and turns dangers round.")},
    {.tile = Coin,
     .name = "coin",
     .layer = TileTraits::Layer::Thing,
     .key = '2',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Coin"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Worth 100 points, which pays for 20 moves.")},
    {.tile = Bomb,
     .name = "hazard",
     .traits = TileTraits::Secret,
     .behaviour = {.isDeadly = true,
                   .stopsDangers = true,
                   .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "That was a bomb.")},
     .key = '3',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Bomb"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Seen only during the preview, and deadly ever after.")},
    {.tile = Vent,
     .name = "vent",
     .key = '4',
     .group = groups::terrain,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Vent"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "A free jump to any other vent. Place at least two.")},
    {.tile = Start,
     .name = "player",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Unique,
     .key = '5',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Start"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Where the hero begins. Placing it moves the old one.")},
    {.tile = Exit,
     .name = "exit",
     .traits = TileTraits::Unique,
     .behaviour = {.stopsDangers = true},
     .key = '6',
     .group = groups::goals,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Exit"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Reach it to win. Placing it moves the old one.")},
    {.tile = EnemyHorizontal,
     .name = "enemyHorizontal",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = EnemyVertical,
     .behaviour = {.patrol = {1, 0}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The monster got you.")},
     .key = '7',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Monster, horizontal"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols left and right, and kills on touch.")},
    {.tile = EnemyVertical,
     .name = "enemyVertical",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = EnemyHorizontal,
     .behaviour = {.patrol = {0, 1}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The monster got you.")},
     .key = '7',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Monster, vertical"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols up and down, and kills on touch.")},
    {.tile = SawHorizontal,
     .name = "movingHazardHorizontal",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = SawVertical,
     .behaviour = {.patrol = {1, 0}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The saw got you.")},
     .key = '8',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Saw, horizontal"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols left and right, and kills on touch.")},
    {.tile = SawVertical,
     .name = "movingHazardVertical",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = SawHorizontal,
     .behaviour = {.patrol = {0, 1}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The saw got you.")},
     .key = '8',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Saw, vertical"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols up and down, and kills on touch.")},
    {.tile = FireHorizontal,
     .name = "movingFireHorizontal",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = FireVertical,
     .behaviour = {.patrol = {1, 0}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The fire got you.")},
     .key = '9',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Fire, horizontal"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols left and right, and kills on touch.")},
    {.tile = FireVertical,
     .name = "movingFireVertical",
     .layer = TileTraits::Layer::Thing,
     .traits = TileTraits::Moving,
     .turned = FireHorizontal,
     .behaviour = {.patrol = {0, 1}, .causeOfDeath = QT_TRANSLATE_NOOP("PuzzleCommentary", "The fire got you.")},
     .key = '9',
     .group = groups::dangers,
     .title = QT_TRANSLATE_NOOP("Puzzle", "Fire, vertical"),
     .tip = QT_TRANSLATE_NOOP("Puzzle", "Patrols up and down, and kills on touch.")},
};
static_assert(isInTileOrder(tileTable));

constexpr const TileBehaviour& behaviourOf(Tile tile) {
    return tileTable[tile].behaviour;
}
constexpr bool isDanger(Tile tile) {
    return behaviourOf(tile).patrol != Point();
}

} // namespace lc::puzzle
