#pragma once

#include "core/engine/plain_value.h"
#include "core/engine/rules_error.h"
#include "core/games/platformer/rules/motion.h"
#include "core/games/platformer/rules/physics.h"

/// The free objects, and how they are read from a level's keys: in pixels, with `x` and `y` as centres.
namespace lc::platformer {

/// The side of the largest board. No place or length is beyond it, so that sums of units fit an int.
constexpr int maxPixels = 512 * pixelsPerTile;
constexpr int maxPlatformSpeed = 5000;
constexpr int maxPauseSeconds = 600;
constexpr int maxPathPoints = 1000;
constexpr int maxValue = 100'000;
constexpr int usualPauseMilliseconds = 500;
constexpr int collectibleRadius = 15;

/// A solid free object.
struct Platform {
    /// At tick 0, but for a circling one, which goes round this place.
    Box box;
    /// 0xRRGGBB.
    int colour = 0;
    bool isGround = false;
    Motion motion;

    Box boxAt(int tick) const { return box.moved(motion.offsetAt(tick)); }
    /// Holds every place where it can be.
    Box travel() const { return motion.travelOf(box); }
};

struct Collectible {
    /// A coin is a tile, and is square. The others are free objects, and are round.
    enum Kind { Coin, Protein, Dumbbell, Badge };

    Kind kind = Coin;
    Box box;
    int value = 0;

    bool touches(const Box& player) const;
};

/// What wins. With neither an area nor anything that must be collected, nothing does.
struct Goal {
    /// The player's centre must be in it.
    std::optional<Box> area;
    bool needsAll = false;
    /// The last tick on which the run can be won.
    std::optional<int> lastTick;
};

/// A type that is not known is protein.
Collectible::Kind collectibleKindOf(std::string_view type);
int usualValue(Collectible::Kind kind);

/// Refuses keys that no reader has checked, unless each is spelled as LevelCrafter writes it and within its limits.
/// The functions below take no others.
std::optional<RulesError> checkObjectKeys(const PlainValue& keys);

Physics physicsOf(const PlainValue& keys);
Goal goalOf(const PlainValue& trigger);
Point placeOf(const PlainValue& entry);
/// Of an entry with `x`, `y`, `width` and `height`. The ground may lack its `x`, and then begins at 0.
Box boxOf(const PlainValue& entry);
Platform platformOf(const PlainValue& entry);
Platform movingPlatformOf(const PlainValue& entry);
Collectible collectibleOf(const PlainValue& entry);
/// The player's box for `playerStart`, before it is lifted out of any solid.
Box startBoxOf(const PlainValue& entry);

} // namespace lc::platformer
