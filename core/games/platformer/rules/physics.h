#pragma once

#include "core/games/platformer/rules/geometry.h"

#include <array>

/// Speeds, sizes and times. Released levels and replays depend on every number here. Speeds are in units a tick.
namespace lc::platformer {

enum class Physics { Classic, Athletic };

constexpr int tilesPerSecond(int tiles) {
    return tiles * unitsPerTile / ticksPerSecond;
}

constexpr int runSpeed(Physics physics) {
    return physics == Physics::Classic ? tilesPerSecond(7) : 250 * unitsPerPixel / ticksPerSecond;
}

/// In units a tick, each tick.
constexpr int gravity(Physics physics) {
    return (physics == Physics::Classic ? 30 * unitsPerTile : 2000 * unitsPerPixel) / ticksPerSecond / ticksPerSecond;
}

/// Gravity acts before the first move, so the launch speed itself is never moved at.
constexpr int riseOf(int launchSpeed, Physics physics) {
    int rise = 0;
    for (int speed = launchSpeed - gravity(physics); speed > 0; speed -= gravity(physics))
        rise += speed;
    return rise;
}

/// The least speed that rises so far, tick by tick.
constexpr int launchSpeedFor(int pixels, Physics physics = Physics::Athletic) {
    int speed = 0;
    for (int bit = 1 << 16; bit > 0; bit /= 2) {
        if (riseOf(speed + bit, physics) < pixels * unitsPerPixel)
            speed += bit;
    }
    return speed + 1;
}

constexpr int classicJumpSpeed = tilesPerSecond(17);
constexpr int athleticJumps = 3;
using Launches = std::array<int, athleticJumps>;
constexpr Launches plainLaunches{launchSpeedFor(120), launchSpeedFor(140), launchSpeedFor(160)};
constexpr Launches boostedLaunches{launchSpeedFor(150), launchSpeedFor(175), launchSpeedFor(200)};
constexpr int coyoteTicks = 9;
constexpr int jumpBufferTicks = 6;
constexpr int dumbbellTicks = 8 * ticksPerSecond;
constexpr int monsterSpeed = tilesPerSecond(4);

/// The most that the player's own jumps can rise, in units, between leaving the ground and landing.
constexpr int highestRise(Physics physics, bool isBoosted) {
    if (physics == Physics::Classic)
        return riseOf(classicJumpSpeed, physics);
    int rise = 0;
    for (const int speed : isBoosted ? boostedLaunches : plainLaunches)
        rise += riseOf(speed, physics);
    return rise;
}

// The rest is of rules 2.

/// The speed that rises as far under either physics.
template <int Pixels>
constexpr int throwSpeed(Physics physics) {
    constexpr int classic = launchSpeedFor(Pixels, Physics::Classic);
    constexpr int athletic = launchSpeedFor(Pixels, Physics::Athletic);
    return physics == Physics::Classic ? classic : athletic;
}
constexpr int springSpeed(Physics physics) {
    return throwSpeed<19 * pixelsPerTile / 2>(physics);
}
/// Off an enemy or a shot.
constexpr int bounceSpeed(Physics physics, bool holdsJump) {
    return holdsJump ? throwSpeed<11 * pixelsPerTile / 2>(physics) : throwSpeed<5 * pixelsPerTile / 2>(physics);
}
/// Portals allow an endless fall, and nothing may fall past a piece without touching it.
constexpr int maxFallSpeed = unitsPerTile;
constexpr int beltSpeed = tilesPerSecond(3);
/// The player is never faster than this, but on a moving platform.
constexpr int topIceSpeed(Physics physics) {
    return runSpeed(physics) * 3 / 2;
}
constexpr int climbSpeed = tilesPerSecond(5);

constexpr int crumbleFallTicks = 30;
/// Counted from the first touch, as the fall is.
constexpr int crumbleReturnTicks = crumbleFallTicks + 3 * ticksPerSecond;

/// After a death that goes back to a checkpoint: how long the player stands still, and is safe from all that moves.
constexpr int respawnWaitTicks = 24;
constexpr int respawnSafeTicks = respawnWaitTicks + 45;

constexpr int cannonBeatTicks = 2 * ticksPerSecond;
constexpr int firstShotTick = ticksPerSecond;
constexpr int shotSpeed = tilesPerSecond(5);
/// This bounds the number of shots, however far portals lead them.
constexpr int shotLifeTicks = 64 * unitsPerTile / shotSpeed;
constexpr int shotWidth = unitsPerTile * 3 / 4;
constexpr int shotHeight = unitsPerTile * 5 / 8;

constexpr int enemySize = unitsPerTile * 4 / 5;
constexpr int enemySpeed = tilesPerSecond(2);
constexpr int flyerReach = 3 * unitsPerTile;
constexpr int flyerWaveTicks = 90;

/// The part of its cell in which spikes kill and a key is taken, and the part in which a portal acts.
constexpr Box touchBoxOf(Point cell) {
    return Box::ofCell(cell).grown(-unitsPerTile / 8, -unitsPerTile / 8);
}
constexpr Box portalBoxOf(Point cell) {
    return Box::ofCell(cell).grown(-unitsPerTile / 4, -unitsPerTile / 4);
}

} // namespace lc::platformer
