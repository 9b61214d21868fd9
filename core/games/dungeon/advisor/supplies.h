#pragma once

#include "core/level/game_advisor.h"

namespace lc::dungeon {

/// For a hero who is too weak for any one item to help: as few as it finds that are enough, laid near the start.
/// The level has one start and one boss.
std::optional<Edit> suppliesFor(const Level& level, Budget& budget);

} // namespace lc::dungeon
