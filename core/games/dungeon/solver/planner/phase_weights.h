#pragma once

#include "core/games/dungeon/solver/planner/cost_bounds.h"

namespace lc::dungeon {

/// Counts early health for the damage that it buys, which is less than later health buys.
PhaseWeights usualWeights(const Schedule& schedule);
/// Climbs from those to the weights that leave this schedule the least to spare, and gives them with their neighbours.
PhaseWeights tunedWeights(const Board& board, const Schedule& schedule, Budget& budget);

} // namespace lc::dungeon
