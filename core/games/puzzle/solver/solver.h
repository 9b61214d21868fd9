#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/solver/played_route.h"

/// The solver's answers about a board that has one start. Each win from the start has been played by the real rules.
namespace lc::puzzle {

using SharedBoard = std::shared_ptr<const Board>;

/// Any win with at least `pace` ticks between inputs.
SearchResult searchAnyWin(const SharedBoard& board, int pace, Budget& budget);
/// The best such win.
SearchResult searchBestWin(const SharedBoard& board, int pace, Budget& budget);
/// The best win at a person's pace, given some inputs that win.
SearchResult searchPar(const SharedBoard& board, const Moves& win, Budget& budget);
/// The win with the fewest moves. `bare` is the same board, perhaps without coins that change no way.
SearchResult searchFewestMoves(const SharedBoard& board, const SharedBoard& bare, Budget& budget);
/// A good way on from where a run stands, which the caller plays. `level` is the run's.
SearchResult searchRemainingRoute(PlainLevel level, const Run& run, int pace, Budget& budget);

/// The fast searches take the board to stay as it is, but for its coins, and the dangers to ignore the hero. A level
/// with any other tile goes to searchFrom.
bool fitsModel(const Board& board);
SearchStart searchStartOf(const Run& run, int pace);
Route routeOfWin(const SharedBoard& board, const Moves& win);
/// For each cell, false only where it is proved that the hero can never be there.
std::vector<bool> searchReachable(const SharedBoard& board, Budget& budget);

} // namespace lc::puzzle
