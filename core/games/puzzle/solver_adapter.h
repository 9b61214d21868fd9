#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/level/findings.h"

/// The solver's answers about a level that has one start, in Qt's types and in words.
namespace lc::puzzle {

/// Up to the first input that is no move.
Moves movesOf(const QList<Input>& inputs);
QString messageOf(const Flaw& reason);
/// An unwinnable result needs no board.
Solution solutionOf(const SearchResult& found, const Board* board = nullptr);
DifficultyEstimate estimateOf(const RouteDemands& demands);

/// Any win with at least `pace` ticks between inputs.
Solution findWin(const Level& level, int pace, Budget& budget);
/// The best such win.
Solution findBestWin(const Level& level, int pace, Budget& budget);
/// The win with the fewest moves, which is what `optimal` then means. An unwinnable level's reason may be vague.
Solution findFewestMoves(const Level& level, Budget& budget);
/// The level without its coins, unless they can change where the hero may go. A search of it has fewer positions.
Level withoutNeedlessCoins(const Level& level);
QList<Waypoint> waypointsOfWin(const Level& level, const Replay& win);
SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget);
Unreachable findUnreachable(const Level& level, Budget& budget);

/// A good route to the exit from where a run stands.
struct RemainingRoute {
    /// Unwinnable only if it is proved that no inputs at the pace asked for win from there.
    Verdict verdict = Verdict::Unknown;
    /// With ticks that follow the run's. One that bumps, to wake the chasers or to win at once, enters no cell.
    QList<Input> inputs;
    /// Why there is none, and the cells to look at.
    QString reason;
    QList<QPoint> cells;
};
RemainingRoute findRemainingRoute(const Level& level, const Run& run, Budget& budget, int pace = humanPace);
/// The hero's cell, then each cell that it enters, also while it slides, as the inputs are played on from the run.
QList<Waypoint> waypointsFrom(const Run& run, const QList<Input>& inputs);

} // namespace lc::puzzle
