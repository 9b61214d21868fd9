#pragma once

#include "core/games/dungeon/solver/exhaustive_search.h"

/// A search over fights, for dungeons with few enemies. See schedule.h for its model.
namespace lc::dungeon {

/// Whether the planner takes a run with those things in reach: it needs one boss, and not too many enemies.
bool suitsPlanner(const Run& run, const std::vector<int>& things);
/// A win by the real rules, a proof that the model has none, or neither.
SearchResult planWin(const Run& start, Budget& budget);
/// If the enemy in a cell is proved unbeatable, the health that the hero lacks against it at least.
std::optional<int> shortfallAgainst(const Run& start, int enemy, Budget& budget);

} // namespace lc::dungeon
