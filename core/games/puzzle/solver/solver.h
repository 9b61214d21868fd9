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
/// A good way on, at a person's pace, from where a run stands. Empty if none was found.
QList<Waypoint> findHint(const Level& level, const Run& run, Budget& budget);

} // namespace lc::puzzle
