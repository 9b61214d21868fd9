#pragma once

#include "core/level/advice.h"
#include "core/level/game.h"

namespace lc {

/// The way on from where `soFar` ends, or that there is none and how far to go back. Unknown for an illegal replay.
RunHint findHint(const Game& game, const Level& level, const Replay& soFar, Budget& budget);

} // namespace lc
