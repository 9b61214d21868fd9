#pragma once

#include "core/level/game.h"
#include "core/level/game_advisor.h"

/// Applying edits, and playing runs on what comes of them.
namespace lc::advice {

/// The level with its rules number and its keys put right. Nothing if the edit changes nothing, or no file could hold
/// the result.
std::optional<Level> applyEdit(const Game& game, const Level& level, const Edit& edit, Budget& budget);
/// Whether each of an edited level's problems is of a kind that is among those `known` before the edit.
bool hasNoNewProblem(const QList<Problem>& problems, const QList<Problem>& known);
/// One edit that does what these do in turn to `level`. A cell that ends as it began is left out.
Edit combineEdits(const Level& level, const QList<Edit>& edits);
/// Leaves out each edit without which `stillWorks` says yes. One that changes the properties stays, since those of a
/// later one hold its change too.
void dropNeedlessEdits(QList<Edit>& edits, const std::function<bool(const QList<Edit>&)>& stillWorks);

/// Cells, and one for an object or a setting.
int sizeOf(const Edit& edit);
QList<QPoint> cellsTouchedBy(const Edit& edit);

/// Has the rules play the inputs on this level. Nothing unless they win, or if playing would take too long. The way
/// over the board is left out.
std::optional<ShownRun> playToWin(const Game& game, const Level& level, Replay replay, Budget& budget);
/// The same for what GameAdvisor::findShortest says.
std::optional<ShownRun> playToWin(const Game& game, const Level& level, const Solution& solution, Budget& budget);

/// Works out the way of the run too.
Suggestion suggestionOf(const Game& game, const Level& original, const Edit& edit, const Level& edited, ShownRun win);

} // namespace lc::advice
