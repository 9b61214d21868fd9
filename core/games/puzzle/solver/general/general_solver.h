#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/solver/search_result.h"

/// The solver for any level. It leaves each win for its caller to confirm, so a result here has no summary.
namespace lc::puzzle {

struct SearchRequest {
    /// The fewest ticks between two inputs.
    int pace = 1;
    bool wantsBest = false;
    /// Inputs at that pace that are thought to win, to be bettered.
    Moves knownWin;
    /// The best win is then the one with the fewest moves, whatever its time and its coins.
    bool countsMovesOnly = false;
    /// Whether a search that finds no win is followed by one for the cause.
    bool wantsCause = true;
};

/// Searches on from where a run stands: by pushes if what is left is Sokoban, or else by playing the rules.
SearchResult searchFrom(const Run& from, const SearchRequest& request, Budget& budget);
/// For each cell, false only where it is proved that the hero can never be there alive.
std::vector<bool> cellsEverEntered(const Run& from, Budget& budget);

} // namespace lc::puzzle
