#pragma once

#include "core/games/puzzle/solver/general/state_search.h"
#include "core/level/findings.h"

/// Why a level cannot be won, in words and cells.
namespace lc::puzzle {

/// What rules out a win before any search, if something does.
std::optional<Solution> findObstacle(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds,
                                     Budget& budget);
/// After a search that tried everything.
Solution everyWayFailed(const Run& start, bool hasFilledTargets);

} // namespace lc::puzzle
