#pragma once

#include "core/advice/suggestion_list.h"

namespace lc::advice {

/// The pieces that a traced win skips, if that makes it a shortcut; otherwise none. It skips those that it never comes
/// near, unless they are among `needed`.
QList<QPoint> skippedByShortcut(const Game& game, const Level& level, const ShownRun& win, const QList<QPoint>& needed);

/// Tells edits after which the shortest win is longer, and no shortcut. True if the search ran to its end.
bool findRemedies(const Game& game, const Level& level, const ShownRun& shortcut, Budget& budget,
                  const TellSuggestions& tell);

} // namespace lc::advice
