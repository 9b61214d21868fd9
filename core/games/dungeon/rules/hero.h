#pragma once

#include "core/games/dungeon/rules/balance.h"

#include <algorithm>

namespace lc::dungeon {

/// The hero's figures, and what follows from them.
struct Hero {
    int health = balance::heroHealth;
    int level = 1;
    int experience = 0;
    /// How many of each have been found.
    int weapons = 0;
    int armour = 0;
    int shrines = 0;
    /// Those in hand: red, blue and green.
    std::array<int, 3> keys{};

    int fullHealth() const { return balance::heroHealth + (level - 1) * balance::healthPerLevel; }
    bool isHurt() const { return health < fullHealth(); }
    bool isAtTopLevel() const { return level == balance::topLevel; }
    /// Since this level began.
    int experienceGained() const { return experience - balance::experienceFor.at(level - 1); }
    /// From the start of this level to the next; 0 at the top.
    int experienceNeeded() const {
        return isAtTopLevel() ? 0 : balance::experienceFor.at(level) - balance::experienceFor.at(level - 1);
    }

    Range damage() const {
        using namespace balance;
        return {heroDamage.low + (level - 1) * damagePerLevel.low + weapons * damagePerWeapon.low +
                    shrines * damagePerShrine.low,
                heroDamage.high + (level - 1) * damagePerLevel.high + weapons * damagePerWeapon.high +
                    shrines * damagePerShrine.high};
    }
    Range damageFrom(const EnemyStats& stats) const {
        return {std::max(1, stats.damage.low - armour), std::max(1, stats.damage.high - armour)};
    }

    bool canPayShrine() const { return health > balance::shrineCost; }
    /// Gives how much of it was not wasted.
    int heal(int most) {
        const int healed = std::min(most, fullHealth() - health);
        health += healed;
        return healed;
    }

    /// A new level restores all health. True if there is one.
    bool gainExperience(int gained) {
        const int before = level;
        experience += gained;
        while (!isAtTopLevel() && experience >= balance::experienceFor.at(level))
            ++level;
        if (level > before)
            health = fullHealth();
        return level > before;
    }
    bool wouldLevelUpBy(int gained) const { return Hero(*this).gainExperience(gained); }

    bool operator==(const Hero&) const = default;
};

} // namespace lc::dungeon
