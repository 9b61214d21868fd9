#pragma once

#include "core/games/platformer/rules/terrain.h"

namespace lc::platformer {

/// The moving platforms that can meet the player, or a walker, on one tick. They all move at once, first across and
/// then down, so their order in the level does not matter.
class PlatformCollider {
public:
    /// `reach` is the farthest that the player can move unaided on this tick.
    PlatformCollider(const Terrain& terrain, const Box& player, int tick, int reach);

    /// Moves the platforms, which carry and push the player. False if that is a crush.
    bool move(Box& player, bool isGrounded) const;
    /// As Terrain's, with the moving platforms where this tick leaves them.
    int roomAcross(const Box& player, int dx) const;
    int roomDown(const Box& player, int dy, bool isClimbing = false) const;

private:
    struct Shift {
        Box from;
        Box to;
        int index = 0;
    };

    /// The move of the platform that the player rides, if any.
    Point carry(const Box& player) const;

    Terrain m_terrain;
    std::vector<Shift> m_shifts;
};

} // namespace lc::platformer
