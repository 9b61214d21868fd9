#pragma once

#include "core/engine/bit_set.h"
#include "core/games/platformer/rules/physics.h"
#include "core/games/platformer/rules/tile_behaviour.h"

namespace lc::platformer {

struct WalkerState {
    /// The top left of its box. A defeated one stays where it ended.
    Point place;
    int fallSpeed = 0;
    /// -1 or 1.
    std::int8_t facing = -1;
    bool isGrounded = false;
    bool isAlive = true;

    Box box() const { return Box::at(place.x(), place.y(), enemySize, enemySize); }
    bool operator==(const WalkerState&) const = default;
};

struct Shot {
    /// The top left of its box.
    Point place;
    /// -1 or 1.
    std::int16_t direction = 1;
    std::int16_t age = 0;

    Box box() const { return Box::at(place.x(), place.y(), shotWidth, shotHeight); }
    bool operator==(const Shot&) const = default;
};

/// A crumbling block between its first touch and its return.
struct CrumbleTimer {
    /// An index into the grid.
    int cell = 0;
    int age = 0;

    bool operator==(const CrumbleTimer&) const = default;
};

/// What changes about the pieces of rules 2. The flags and the walkers are numbered as in PieceLayout.
struct PieceState {
    BitSet takenKeys;
    BitSet openDoors;
    BitSet defeatedFlyers;
    /// How many of each colour the player holds.
    std::array<int, keyColours> keys{};
    /// Whether the blocks are the other way round from how they began.
    bool isSwitched = false;
    /// In the order of their cells.
    std::vector<CrumbleTimer> crumbling;
    std::vector<WalkerState> walkers;
    std::vector<Shot> shots;

    /// The cell's timer, or where it would go.
    std::vector<CrumbleTimer>::const_iterator timerPlaceOf(int cell) const {
        return std::partition_point(crumbling.begin(), crumbling.end(),
                                    [&](const CrumbleTimer& timer) { return timer.cell < cell; });
    }
    /// The ticks since a crumbling block was touched, or -1 while it is whole.
    int crumbleAgeOf(int cell) const {
        const auto timer = timerPlaceOf(cell);
        return timer != crumbling.end() && timer->cell == cell ? timer->age : -1;
    }

    bool operator==(const PieceState&) const = default;
};

} // namespace lc::platformer
