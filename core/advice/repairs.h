#pragma once

#include "core/advice/suggestion_list.h"

namespace lc::advice {

using EditFilter = std::function<bool(const Edit&)>;

/// Tells the smallest edits that let a level be won, among those that `isAllowed` if it is set. True if the search ran
/// to its end.
bool findRepairs(const Game& game, const Level& level, const Solution& verdict, const EditFilter& isAllowed,
                 Budget& budget, const TellSuggestions& tell);

} // namespace lc::advice
