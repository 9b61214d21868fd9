#pragma once

#include "core/advice/suggestion_list.h"

namespace lc::advice {

/// Both tell the best edits so far, and return true if the search ran to its end.
bool findHarder(const Game& game, const Level& level, const ShownRun& shortest, Budget& budget,
                const TellSuggestions& tell);
bool findEasier(const Game& game, const Level& level, const ShownRun& shortest, Budget& budget,
                const TellSuggestions& tell);

} // namespace lc::advice
