#pragma once

#include "core/games/puzzle/solver/static_distances.h"

namespace lc::puzzle {

/// A good order for the coins that are worth their detour, for boards with too many to try every order. Nothing if
/// there are too many even for that.
std::optional<std::vector<int>> planCoinTour(const StaticDistances& distances, int from, Budget& budget);

} // namespace lc::puzzle
