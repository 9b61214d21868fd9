#pragma once

#include "core/engine/budget.h"
#include "core/level/findings.h"

namespace lc::platformer {

/// Any run that wins. An unknown verdict has the cells of what no run reached.
Solution findWin(const Level& level, Budget& budget);
/// The same, and then a run that collects more or is quicker. It is never proved the best.
Solution findBestWin(const Level& level, Budget& budget);
/// As findWin, for a run that is under way. Unknown if the replay is illegal or the run is over.
Solution findWinFrom(const Level& level, const Replay& soFar, Budget& budget);
/// The level must have a start, as for the next.
SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget);
Unreachable findUnreachable(const Level& level, Budget& budget);

} // namespace lc::platformer
