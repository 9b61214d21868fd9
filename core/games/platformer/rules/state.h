#pragma once

#include "core/engine/bit_set.h"
#include "core/engine/run_summary.h"
#include "core/games/platformer/rules/geometry.h"

#include <optional>
#include <string>
#include <string_view>

namespace lc::platformer {

/// What is held during a tick. Left and right together cancel out.
struct Keys {
    bool left = false;
    bool right = false;
    bool jump = false;

    /// Nothing if the action has a letter other than L, R and J, or one of them twice.
    static std::optional<Keys> fromAction(std::string_view action);
    std::string action() const;
    int direction() const { return static_cast<int>(right) - static_cast<int>(left); }

    bool operator==(const Keys&) const = default;
};

enum class Death : std::uint8_t { None, Lava, Monster, Crushed, Fell, OutOfTime };

/// Something that happened on a tick, for the scene, the sound and the counters.
struct Event {
    enum Kind {
        /// `detail` is 1 for a jump from the ground, and 2 or 3 in the air.
        Jumped,
        /// `detail` is the speed of the fall, in units a tick.
        Landed,
        /// The head hit a ceiling.
        Bumped,
        /// `detail` is the index in CompiledLevel::collectibles.
        Collected,
        /// A dumbbell's higher jumps began, or began anew.
        EffectBegan,
        EffectEnded,
        /// `detail` is the index in CompiledLevel::monsterSpawns.
        Stomped,
        /// The last thing that the goal's area waited for was collected.
        GoalOpened,
        Died,
        Completed,
    };

    Kind kind = Jumped;
    int detail = 0;

    bool operator==(const Event&) const = default;
};

struct MonsterState {
    int left = 0;
    /// -1 or 1.
    std::int8_t facing = -1;
    bool isAlive = true;

    bool operator==(const MonsterState&) const = default;
};

/// All that changes in a run. Copies share their lists until one is written.
struct State {
    int tick = 0;
    /// The top left of the player's box.
    int x = 0;
    int y = 0;
    /// In units a tick; below zero on the way up.
    int fallSpeed = 0;
    int collectedCount = 0;
    int collectedValue = 0;
    /// What is left of a dumbbell's effect.
    std::int16_t boostTicks = 0;
    std::int8_t jumpsUsed = 0;
    std::int8_t graceTicks = 0;
    std::int8_t bufferTicks = 0;
    /// -1 or 1: the way that the player last steered.
    std::int8_t facing = 1;
    bool isGrounded = false;
    bool heldJump = false;
    /// Letting go of jump would still halve the rise.
    bool canCutJump = false;
    Death death = Death::None;
    Outcome outcome = Outcome::Playing;
    BitSet collected;
    /// In the order of CompiledLevel::monsterSpawns.
    SharedVector<MonsterState> monsters;

    Box player() const { return Box::at(x, y, playerWidth, playerHeight); }
    bool operator==(const State&) const = default;
};

} // namespace lc::platformer
