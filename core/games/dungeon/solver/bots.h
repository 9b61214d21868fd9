#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"

/// Players that measure a dungeon. Each gives the steps that it took.
namespace lc::dungeon {

/// Sees only what is revealed and knows only the ranges of rolls. It explores and gathers gear before it fights, takes
/// the cheapest experience first, drinks when a blow could kill, and faces the boss last. Stops when the budget does.
QList<Direction> playCarefully(const std::shared_ptr<const Board>& board, Budget& budget);
/// Knows the shortest way to the boss, and fights whatever stands on it. It fetches keys only where doors bar it.
QList<Direction> rushBoss(const std::shared_ptr<const Board>& board);

} // namespace lc::dungeon
