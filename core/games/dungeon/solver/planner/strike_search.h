#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/solver/planner/schedule.h"

#include <functional>

namespace lc::dungeon {

/// Searches for the stage of every strike, so that each level is earned in time and the health lasts. `take` gets each
/// plan, and gives true to stop. If there is proved to be none, this gives the health that is lacking at least.
std::optional<int> searchStrikes(const Board& board, const Schedule& schedule, Budget& budget,
                                 const std::function<bool(const FightPlan&)>& take);

} // namespace lc::dungeon
