#pragma once

#include <array>

/// The dungeon's numbers, beside those in its tile table. The rules and the generators are pinned to them: a change is
/// a new version.
namespace lc::dungeon {

/// The inclusive range of a uniform random roll.
struct Range {
    int low = 0;
    int high = 0;

    /// Twice the mean, which is whole.
    constexpr int sum() const { return low + high; }
    bool operator==(const Range&) const = default;
};

struct EnemyStats {
    int health = 0;
    Range damage;
    int experience = 0;
};

/// What the generator puts into a dungeon.
struct DungeonContents {
    /// By level. The guards are among them.
    std::array<int, 3> monsters{};
    /// By level: those that stand in passages.
    std::array<int, 3> guards{};
    int weapons = 0;
    int armour = 0;
    Range potions;
};

namespace balance {

constexpr int sight = 5;

constexpr int heroHealth = 30;
constexpr int healthPerLevel = 6;
constexpr Range heroDamage{3, 6};
constexpr Range damagePerLevel{1, 1};
constexpr Range damagePerWeapon{1, 3};
/// All the experience that each level needs, from level 1.
inline constexpr std::array experienceFor{0, 6, 16, 32, 56, 90, 135, 190, 260, 350};
constexpr int topLevel = static_cast<int>(experienceFor.size());
constexpr int potion = 20;

constexpr int trapDamage = 10;
constexpr int chestHealing = 20;
constexpr int shrineCost = 20;
constexpr Range damagePerShrine{2, 2};
/// Less than `sight`, so that a stalker is seen asleep and can be walked round.
constexpr int wakingDistance = 3;

constexpr int scoreForWin = 10'000;
constexpr int scorePerTurn = 2;
constexpr int scorePerHealth = 20;
constexpr int leastScore = 100;

/// Easy, medium and hard.
constexpr std::array<DungeonContents, 3> contents{{{{16, 10, 4}, {3, 4, 2}, 4, 2, {6, 10}},
                                                   {{16, 10, 5}, {3, 5, 2}, 4, 1, {6, 9}},
                                                   {{14, 11, 6}, {3, 5, 3}, 3, 1, {7, 11}}}};
constexpr int leastFloorPercent = 35;

} // namespace balance
} // namespace lc::dungeon
