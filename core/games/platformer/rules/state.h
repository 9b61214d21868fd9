#pragma once

#include "core/engine/bit_set.h"
#include "core/engine/run_summary.h"
#include "core/games/platformer/rules/copy_on_write.h"
#include "core/games/platformer/rules/piece_state.h"

#include <optional>
#include <string>
#include <string_view>

namespace lc::platformer {

/// What is held during a tick. Left and right together cancel out.
struct Keys {
    bool left = false;
    bool right = false;
    bool jump = false;
    /// For ladders, from rules 2 on.
    bool up = false;
    bool down = false;

    /// Nothing if the action has a letter other than L, R, J, U and D, or one of them twice.
    static std::optional<Keys> fromAction(std::string_view action);
    std::string action() const;
    int direction() const { return static_cast<int>(right) - static_cast<int>(left); }
    int climbDirection() const { return static_cast<int>(down) - static_cast<int>(up); }

    bool operator==(const Keys&) const = default;
};

/// A walker and a flyer count as monsters.
enum class Death : std::uint8_t { None, Lava, Monster, Crushed, Fell, OutOfTime, Spikes, Shot };

/// What a piece acts on, or the player bounces on.
enum class Actor { Player, Walker, Flyer, Shot };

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
        /// `detail` is the Actor that a spring threw.
        Sprung,
        /// `detail` is the Actor that the player landed on, which is gone.
        Bounced,
        CrumbleBegan,
        CrumbleFell,
        /// `detail` is the colour.
        KeyTaken,
        /// `detail` is the index in PieceLayout::doors.
        DoorOpened,
        /// `detail` is the Actor that entered the switch.
        Switched,
        CheckpointReached,
        /// In place of Died. `detail` is the Death, and `from` is where it came.
        Respawned,
        /// `detail` is the shot's direction.
        Fired,
        ShotEnded,
        /// `detail` is the Actor, and `from` the portal that it entered.
        Teleported,
        /// A walker was burnt, stabbed, crushed or lost below. `detail` is its index.
        WalkerLost,
        LadderGrabbed,
    };

    Kind kind = Jumped;
    int detail = 0;
    /// From Sprung on: the centre of the piece or of what it happened to, in units.
    Point place;
    Point from;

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

    // The rest changes only under rules 2.
    /// How far the player ran on the last tick, which ice and a jump from ice or a belt go on with.
    int speedAcross = 0;
    /// How often a death went back to a checkpoint.
    int respawns = 0;
    /// Counts down from `respawnSafeTicks`.
    std::int8_t safeTicks = 0;
    /// The last ground was ice or a belt.
    bool hasMomentum = false;
    bool isClimbing = false;
    /// Rising from a spring, which no jump in the air cuts short.
    bool isThrown = false;
    /// None under rules 1.
    CopyOnWrite<PieceState> pieces;
    /// Where a death goes back to. That state has no checkpoint of its own.
    CopyOnWrite<State> checkpoint;

    Box player() const { return Box::at(x, y, playerWidth, playerHeight); }
    bool isRespawning() const { return safeTicks >= respawnSafeTicks - respawnWaitTicks; }
    bool operator==(const State&) const = default;
};

} // namespace lc::platformer
