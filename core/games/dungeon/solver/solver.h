#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/level/findings.h"

/// Each takes a level with one start.
namespace lc::dungeon {

/// Any win, a proof that there is none, or neither.
Solution findWin(const Level& level, Budget& budget);
Solution findBestWin(const Level& level, Budget& budget);
/// Par is the best run found with the map and the rolls known. The estimate is how often the careful bot wins.
SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget);
/// Each cell that a legal replay steps on.
QList<Waypoint> routeOf(const std::shared_ptr<const Board>& board, const Replay& replay);
/// What walls, doors without a key and blocks cut off.
Unreachable walledOff(const Level& level);

} // namespace lc::dungeon
