#pragma once

#include "core/level/game_advisor.h"

/// As those of GameAdvisor. A level without pieces is offered none, so that it keeps its rules.
namespace lc::platformer {

void offerHarder(const Level& level, const ShownRun& win, Budget& budget, const OfferEdit& offer);
void offerEasier(const Level& level, const ShownRun& win, const OfferEdit& offer);
void offerRemedies(const Level& level, const ShownRun& shortcut, Budget& budget, const OfferEdit& offer);

} // namespace lc::platformer
