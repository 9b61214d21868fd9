#pragma once

#include "core/editing/edit_session.h"
#include "core/editing/live_solver.h"
#include "core/level/advice.h"

namespace lc {

/// Makes an edit that was suggested for `advised`, as one step of the history, and takes its run as the proof. The
/// level keeps the name and description that it has now. False, with nothing changed, if it no longer plays as
/// `advised`.
bool applySuggestion(EditSession& session, LiveSolver& solver, const Level& advised, const Suggestion& suggestion);

/// Those whose tile it changes, and those under the objects that it changes.
QRegion changedCells(const Suggestion& suggestion);

} // namespace lc
