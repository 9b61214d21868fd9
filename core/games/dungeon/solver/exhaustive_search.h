#pragma once

#include "core/games/dungeon/rules_adapter.h"
#include "core/level/budget.h"
#include "core/level/findings.h"

namespace lc::dungeon {

struct ExhaustiveSearch {
    Verdict verdict = Verdict::Unknown;
    /// Of a win.
    QList<Direction> directions;
};

/// The cells of the enemies and items that no wall, and no boss, keeps the hero from.
std::vector<int> thingsInReach(const Board& board);
/// True only where every boss would win even against a hero who had all of those things for nothing.
bool isProvedLost(const Run& run, const std::vector<int>& things);
/// Tries every order of single exchanges and items, but for those that another is proved to do as well as.
ExhaustiveSearch searchEverything(const std::shared_ptr<const Board>& board, Budget& budget);

} // namespace lc::dungeon
