#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"

/// What doors, blocks and portals allow, whatever the fights cost.
namespace lc::dungeon {

/// Whether every way of spending the keys is proved to leave the boss out of reach.
bool runsOutOfKeys(const Run& run, Budget& budget);
/// The cells that the hero can walk to, and from which the boss is proved out of reach: past a switch or a portal with
/// no way back, or behind a door that takes a key that is needed elsewhere.
QList<QPoint> deadEndsOf(const Run& start, Budget& budget);

} // namespace lc::dungeon
