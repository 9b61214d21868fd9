#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

/// The steps of the best win that some passes of a beam search find, or none. It knows the map and the rolls, and goes
/// from item to door to enemy in whole fights. Each pass weighs health, experience, doors and turns differently, and
/// later ones are wider. With `firstWin` it stops at the first pass that wins.
QList<Direction> searchBeamFrom(const Run& start, int passes, bool firstWin, Budget& budget);

/// The generators' proof. They depend on every detail of it, so for a board and a budget of steps its answer never
/// changes: a better search is added beside it.
inline QList<Direction> searchBeam(const std::shared_ptr<const Board>& board, int passes, bool firstWin,
                                   Budget& budget) {
    return searchBeamFrom(Run(board), passes, firstWin, budget);
}

} // namespace lc::dungeon
