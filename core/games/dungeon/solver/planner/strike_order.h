#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules/hero.h"

#include <vector>

namespace lc::dungeon {

constexpr int drinkNow = -1;

/// A hero of a low level can be too weak for the next blow and yet too well for a whole potion. This finds an order in
/// which that never happens: each entry is `drinkNow` or a place in `answers`, which holds each foe's blows in turn.
/// Empty if any order will do, or none.
std::vector<int> orderWithoutWaste(const Hero& hero, const std::vector<std::vector<int>>& answers, Budget& budget);

} // namespace lc::dungeon
