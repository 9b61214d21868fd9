#pragma once

#include "core/games/platformer/rules/compiled_level.h"

namespace lc::platformer {

/// The moving platforms that can meet the player on one tick. They all move at once, first across and then down, so
/// their order in the level does not matter.
class PlatformCollider {
public:
    /// `reach` is the farthest that the player can move unaided on this tick.
    PlatformCollider(const CompiledLevel& compiled, const Box& player, int tick, int reach);

    /// Moves the platforms, which carry and push the player. False if that is a crush.
    bool move(Box& player, bool isGrounded) const;
    /// As CompiledLevel's, with the moving platforms where this tick leaves them.
    int roomAcross(const Box& player, int dx) const;
    int roomDown(const Box& player, int dy) const;

private:
    struct Shift {
        Box from;
        Box to;
        int index = 0;
    };

    /// The move of the platform that the player rides, if any.
    Point carry(const Box& player) const;

    const CompiledLevel& m_compiled;
    std::vector<Shift> m_shifts;
};

} // namespace lc::platformer
