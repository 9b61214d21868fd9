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
SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget);
Unreachable findUnreachable(const Level& level, Budget& budget);

/// A good way on, at a person's pace, from where a run stands.
struct WayOn {
    /// Unwinnable only if it is proved that no inputs at that pace win from there.
    Verdict verdict = Verdict::Unknown;
    /// The hero's cell, then each cell that it enters, also while it slides.
    QList<Waypoint> route;
    /// With ticks that follow the run's. One that bumps, to wake the chasers or to win at once, enters no cell.
    QList<Input> inputs;
};
WayOn findWayOn(const Level& level, const Run& run, Budget& budget);

} // namespace lc::puzzle
