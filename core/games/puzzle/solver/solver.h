#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "core/level/budget.h"
#include "core/level/findings.h"

/// The solver's answers about a level that has one start. Each win has been played by the real rules.
namespace lc::puzzle {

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

/// A good way on from where a run stands.
struct WayOn {
    /// Unwinnable only if it is proved that no inputs at the pace asked for win from there.
    Verdict verdict = Verdict::Unknown;
    /// The hero's cell, then each cell that it enters, also while it slides.
    QList<Waypoint> route;
    /// With ticks that follow the run's. One that bumps, to wake the chasers or to win at once, enters no cell.
    QList<Input> inputs;
    /// Why there is none, and the cells to look at.
    QString reason;
    QList<QPoint> cells;
};
WayOn findWayOn(const Level& level, const Run& run, Budget& budget, int pace = humanPace);

} // namespace lc::puzzle
