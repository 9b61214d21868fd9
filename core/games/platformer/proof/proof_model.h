#pragma once

#include "core/games/platformer/proof/player_space.h"
#include "core/games/platformer/rules/compiled_level.h"
#include "core/games/platformer/rules/state.h"

#include <memory>
#include <set>

namespace lc::platformer {

/// What the player may have brought about. A proof begins with the least, and adds whatever it finds in reach.
struct Unlocked {
    std::array<bool, keyColours> doors{};
    /// Doors that no key is spent on, by their numbers.
    std::set<int> shutDoors;
    bool blocks = false;
    bool boost = false;
    /// The guards that the player may get over or under, by their numbers.
    std::set<int> guards;
    bool allGuards = false;

    bool operator==(const Unlocked&) const = default;
};

enum class Firmness { None, Sometimes, Always };
/// Whether the tile is solid from every side.
Firmness firmnessOf(Tile tile, const Unlocked& unlocked);

/// Places in which something happens.
struct Trigger {
    enum Kind {
        /// A thing to collect, or the goal.
        Target,
        /// `number` is the colour.
        Key,
        AtSwitch,
        /// Over or under the guard with that `number`.
        PastGuard,
        /// These two put the player in `cell`.
        AtPortal,
        AtCheckpoint,
        /// The player may stand anywhere in it, as on a ladder.
        Footing,
        /// Where a platform that keeps its height may push or carry the player.
        Shuttle,
        /// The same for any other moving platform.
        Lift,
        /// Where an enemy or a shot may be.
        Bounce
    };

    Box places;
    Kind kind = Target;
    int number = 0;
    Point cell;
};

/// A monster or a block of lava that may fill a corridor, so that the player stays on one side of it.
struct Guard {
    /// Where it stops the player.
    Box box;
    Point cell;
};

/// A level without time: whatever moves or changes is, at each moment, wherever it suits the player. So every real run
/// is a run of the model too.
struct ProofModel {
    enum Use {
        ForJumps,
        /// For a flood, which cannot cut a corner as a tick can, and so gets smaller dangers.
        ForFlood
    };

    const CompiledLevel& compiled;
    const State& from;
    Unlocked unlocked;
    PlayerSpace space;
    /// First the collectibles in their order, then the goal, which is empty if the level has no area.
    std::vector<Trigger> triggers;
    BoxTree triggerTree;
    std::vector<Guard> guards;
    /// The most that the player moves across in a tick, unless pushed.
    int runSpeed = 0;
    /// The most that the player rises from a footing, with all that may throw.
    int rise = 0;
    /// No fall among lifts is faster.
    int fastestFall = 0;

    int goalTrigger() const { return static_cast<int>(compiled.collectibles().size()); }
    /// The triggers that every win must still touch.
    std::vector<int> targets() const;
    /// The present state, and the one that a death goes back to.
    std::vector<const State*> starts() const;
    /// Whether nothing but the player's own running and jumping changes the place.
    bool isUnaided() const;
};

/// Whether the model allows for every tile of the level.
bool canModel(const CompiledLevel& compiled);
Unlocked unlockedIn(const CompiledLevel& compiled, const State& state);
int topRunSpeed(const CompiledLevel& compiled);
/// The two places that a portal or a checkpoint may put the player in.
std::array<Point, 2> placesIn(Point cell);
/// Nothing if it costs too much. The level and the state must outlive it.
std::unique_ptr<ProofModel> modelOf(const CompiledLevel& compiled, const State& from, const Unlocked& unlocked,
                                    ProofModel::Use use, Budget& budget);

} // namespace lc::platformer
