#pragma once

#include "core/games/puzzle/solver/general/state_search.h"
#include "core/level/findings.h"

/// Why a level cannot be won, in words and cells.
namespace lc::puzzle {

Solution unwinnableAt(const Board& board, const QString& reason, const std::vector<int>& cells);
/// The cells on the exit's side that the hero gets next to but never onto, in reading order.
std::vector<int> cellsInTheWay(const Board& board, const std::function<bool(int)>& isReached);
Solution targetsOutOfReach(const Board& board, const std::vector<int>& targets);

/// What rules out a win before any search, if something does.
std::optional<Solution> findObstacle(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds,
                                     Budget& budget);
/// After a search that tried everything.
Solution everyWayFailed(const Run& start, bool hasFilledTargets);

} // namespace lc::puzzle
