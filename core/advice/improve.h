#pragma once

#include "core/level/advice.h"
#include "core/level/game.h"

#include <functional>

namespace lc {

/// A few different levels that are nearer than this one to the length or the rating asked for, the nearest first. None
/// if it is there already. `tell`, if it is set, gets them each time that they change, on the caller's thread.
QList<Suggestion> improve(const Game& game, const Level& level, const ImproveRequest& request, Budget& budget,
                          const std::function<void(const QList<Suggestion>&)>& tell = {});

} // namespace lc
