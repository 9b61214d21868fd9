#pragma once

#include "core/games/puzzle/solver/sokoban/layout.h"

namespace lc::puzzle::sokoban {

/// How far a layout may stray from one of a win's: one crate to so many of its nearest squares, and a second to so
/// many.
struct Vicinity {
    int first = 0;
    int second = 0;
};

/// The layouts near those that `pushes` go through. The fewest moves among them are often far fewer than the win's
/// own, for they let it do things in another order. It stops early where the budget or `mostBytes` ends.
KeyTable layoutsNear(const FloorPlan& plan, const PushDistances& distances, const std::vector<Push>& pushes,
                     Vicinity vicinity, std::int64_t mostBytes, Budget& budget);

} // namespace lc::puzzle::sokoban
