#pragma once

#include "core/games/puzzle/solver/estimate.h"

namespace lc::puzzle {

/// What some inputs do on a board of any rules, found by playing them.
struct PlayedRoute {
    /// Each cell that the hero enters. Those of one slide share a tick.
    Route route;
    RouteDemands demands;
};

PlayedRoute playRoute(const Run& from, const Moves& inputs);

} // namespace lc::puzzle
