#pragma once

#include "core/level/game_advisor.h"

namespace lc::platformer {

/// As GameAdvisor::proposeRepairs. None takes away the goal or a thing to collect.
void offerRepairs(const Level& level, const Solution& verdict, Budget& budget, const OfferEdit& offer);

} // namespace lc::platformer
