#pragma once

#include "core/games/dungeon/rules/hero.h"

namespace lc::dungeon {

/// How a fight to the end would go, from the ranges alone. For showing: no rule depends on it.
struct FightOdds {
    /// Rounded, but 0 and 100 only where it is certain.
    int winPercent = 0;
    Range strikes;
    /// The health that it would cost, were there enough.
    Range cost;
    int usualCost = 0;
};

FightOdds oddsOf(const Hero& hero, const EnemyStats& stats, int enemyHealth);
/// Whether the counterattack to the next strike can be fatal.
bool risksDeath(const Hero& hero, const EnemyStats& stats, int enemyHealth);
/// A quick whole-number guess at a fight's cost, in sixteenths of a point of health.
int roughCost(const Hero& hero, const EnemyStats& stats, int enemyHealth);

} // namespace lc::dungeon
