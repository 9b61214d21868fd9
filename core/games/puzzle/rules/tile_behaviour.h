#pragma once

#include "core/engine/point.h"
#include "core/engine/tile_table.h"

namespace lc::puzzle {

/// The numbers are stored in share codes and revision hashes. Those from 39 to 155 are things on floors.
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
    Crate,
    Target,
    Pit,
    Cracked,
    KeyRed,
    KeyBlue,
    KeyGreen,
    DoorRed,
    DoorBlue,
    DoorGreen,
    CoinDoor,
    Plate,
    Gate,
    Switch,
    BlockUp,
    BlockDown,
    Ice,
    BeltUp,
    BeltDown,
    BeltLeft,
    BeltRight,
    LaserUp,
    LaserDown,
    LaserLeft,
    LaserRight,
    Chaser,
};

/// When nothing can enter a tile, and no beam can cross it.
enum class Solid : std::uint8_t {
    Never,
    Always,
    UntilUnlocked,
    WhileCoinsLeft,
    UnlessPlatePressed,
    UntilSwitched,
    OnceSwitched,
    WhileTargetsOpen,
};

constexpr int keyColourCount = 3;

struct TileBehaviour {
    Solid solid = Solid::Never;
    /// Entering it kills the hero. A crate that enters it is gone, and leaves empty floor.
    bool isDeadly = false;
    /// Even while it is not solid.
    bool stopsDangers = false;
    bool stopsCrates = false;
    /// What has entered it goes on: in `direction` if it has one, or else the way it came.
    bool slides = false;
    bool shines = false;
    /// Of a belt, a laser, or the first step of a patrol.
    Point direction;
    /// Of a key or a coloured door.
    int keyColour = -1;
    /// What the player is told on dying of it.
    const char* causeOfDeath = "";
};

} // namespace lc::puzzle
