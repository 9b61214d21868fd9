#pragma once

#include "core/level/game_advisor.h"

namespace lc::puzzle {

/// The repairs that keep most of the author's idea come first. If none of those takes just one cell, every tile is
/// tried in every cell.
void offerRepairs(const Level& level, const Solution& verdict, Budget& budget, const OfferEdit& offer);

} // namespace lc::puzzle
