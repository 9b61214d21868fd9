#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/level/findings.h"

/// Each gives the verdict "unwinnable" for a run that is proved lost, with its reason and the cells to look at.
namespace lc::dungeon {

/// For a boss that is out of reach, even if keys were never used up.
Solution explainShutOut(const Run& run);
Solution explainTooFewKeys(const Run& run);
/// For a run that is lost in its fights, by at least `shortfall` health. It may search for a larger number, or for a
/// guard that is the real cause.
Solution explainDefeat(const Run& run, int shortfall, Budget& budget);

/// The way to the boss through the fewest walls, and then through the fewest doors and blocks that stay shut.
std::vector<int> leastBarredWay(const Run& run);

} // namespace lc::dungeon
