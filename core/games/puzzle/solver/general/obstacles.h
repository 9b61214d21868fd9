#pragma once

#include "core/games/puzzle/solver/general/state_search.h"
#include "core/games/puzzle/solver/search_result.h"

/// Why a level cannot be won, and where.
namespace lc::puzzle {

/// The reason's number is the count of its cells.
SearchResult unwinnableAt(const Board& board, Flaw::Kind kind, const std::vector<int>& cells);
/// The cells on the exit's side that the hero gets next to but never onto, in reading order.
std::vector<int> cellsInTheWay(const Board& board, const std::function<bool(int)>& isReached);
SearchResult targetsOutOfReach(const Board& board, const std::vector<int>& targets);

/// What rules out a win before any search, if something does.
std::optional<SearchResult> findObstacle(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds,
                                         Budget& budget);
/// After a search that tried everything.
SearchResult everyWayFailed(const Run& start, bool hasFilledTargets);

} // namespace lc::puzzle
