#pragma once

#include "core/games/dungeon/rooms.h"

namespace lc::dungeon {

/// What a vault holds.
struct VaultContents {
    /// The locks, switches and portals before the boss's own lock. A small board has fewer.
    int gates = 0;
    /// By level.
    std::array<int, 3> monsters{};
    int weapons = 0;
    int potions = 0;
    int chests = 0;
    int shrines = 0;
    /// Each guards a key.
    int stalkers = 0;
};

/// Shuts the rooms off from each other and fills them. Nothing if they do not suit.
std::optional<Grid> furnishVault(const RoomLayout& layout, const VaultContents& contents, Random& random);

} // namespace lc::dungeon
