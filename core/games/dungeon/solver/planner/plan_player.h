#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/solver/planner/schedule.h"
#include "core/games/dungeon/solver/router.h"

namespace lc::dungeon {

/// Carries out a plan by the real rules. Gives the steps if they win, which they need not: a potion may lie in the way,
/// or a stalker interfere.
std::optional<QList<Direction>> playPlan(const Run& start, const Schedule& schedule, const FightPlan& plan,
                                         Router& router, Budget& budget);

} // namespace lc::dungeon
