#pragma once

#include "core/engine/budget.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/level/findings.h"

namespace lc::dungeon {

constexpr int longPasses = 48;

/// Finding the best words for a loss takes more search.
enum class Reason { Best, Quick };

/// Whether a board with a start and a boss can be won after those steps. A win's replay begins with them.
Solution decideAfter(const std::shared_ptr<const Board>& board, const QList<Direction>& soFar, Reason reason,
                     Budget& budget);
/// Winnable only if the real rules play the steps to a win.
Solution proved(const std::shared_ptr<const Board>& board, const QList<Direction>& directions);

} // namespace lc::dungeon
