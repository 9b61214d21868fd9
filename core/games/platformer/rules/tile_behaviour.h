#pragma once

#include "core/engine/tile_table.h"

namespace lc::platformer {

/// The numbers are stored in share codes and revision hashes: add to the end only.
enum TileId : Tile {
    Air,
    Wall,
    Lava,
    Start,
    CoinTile,
    LavaHorizontal,
    LavaVertical,
    LavaDrip,
    Monster,
    Spring,
    Ledge,
    Crumble,
    KeyRed,
    KeyBlue,
    KeyGreen,
    DoorRed,
    DoorBlue,
    DoorGreen,
    Switch,
    BlockUp,
    BlockDown,
    BeltLeft,
    BeltRight,
    Ice,
    Ladder,
    Spikes,
    Checkpoint,
    CannonLeft,
    CannonRight,
    Walker,
    Flyer,
    Portal
};

enum class Spawn {
    Nothing,
    Coin,
    LavaGoingAcross,
    LavaGoingUpAndDown,
    DrippingLava,
    ChasingMonster,
    WalkingEnemy,
    FlyingEnemy
};

/// When a tile stops what moves.
enum class Solidity { Never, Always, FromAbove, UntilCrumbled, UntilOpened, UntilSwitched, OnceSwitched };

/// What a tile does besides stopping or burning.
enum class Role {
    None,
    Throws,
    Crumbles,
    Unlocks,
    Locks,
    Switches,
    Carries,
    Slips,
    Climbs,
    Stabs,
    Saves,
    Fires,
    Teleports
};

constexpr int keyColours = 3;

struct TileBehaviour {
    Solidity solidity = Solidity::Never;
    /// Touching any part of its cell kills.
    bool isDeadly = false;
    /// What spawns in the tile's cell when a run starts.
    Spawn spawns = Spawn::Nothing;
    Role role = Role::None;
    /// Of a key or a door: 0 for red, 1 for blue, 2 for green.
    int colour = 0;
    /// Of a belt or a cannon: -1 for left, 1 for right.
    int direction = 0;
};

} // namespace lc::platformer
