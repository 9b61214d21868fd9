#pragma once

#include "core/games/puzzle/solver/sokoban/layout.h"

namespace lc::puzzle::sokoban {

/// The pushes of a win, and how many moves it takes with the shortest walk before each and to the exit.
struct PushLine {
    std::vector<Push> pushes;
    int moves = noWay;

    bool isWin() const { return moves != noWay; }
};

/// Each move of a win with these pushes, as a side.
std::vector<int> movesOf(const FloorPlan& plan, const std::vector<Push>& pushes, Budget& budget);
/// The pushes that some moves make.
std::vector<Push> pushesOf(const FloorPlan& plan, const std::vector<int>& moves);

} // namespace lc::puzzle::sokoban
