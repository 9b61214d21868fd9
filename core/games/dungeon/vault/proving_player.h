#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"

namespace lc::dungeon {

/// Plays a vault once by the real rules, and gives the steps if they win. It knows the map but not the dice, so a vault
/// that it wins needs no foresight. It is apart from the solver because every seed's vault depends on every detail of
/// it: never change what it does.
std::optional<QList<Direction>> playToWin(const std::shared_ptr<const Board>& board, const Cancellation& cancellation);

} // namespace lc::dungeon
