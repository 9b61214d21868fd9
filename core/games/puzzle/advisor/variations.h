#pragma once

#include "core/level/game_advisor.h"

/// Edits of a level that can be won. The run must have its route.
namespace lc::puzzle {

/// Among them is every single wall that could spoil the win.
void offerHarder(const Level& level, const ShownRun& win, const OfferEdit& offer);
void offerEasier(const Level& level, const ShownRun& win, const OfferEdit& offer);
void offerRemedies(const Level& level, const ShownRun& shortcut, const OfferEdit& offer);

} // namespace lc::puzzle
