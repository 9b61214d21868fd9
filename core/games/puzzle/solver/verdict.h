#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

/// Whether some inputs win from an origin.
struct Decision {
    Verdict verdict = Verdict::Unknown;
    Route route;
    Flaw reason;
};

Decision decideFrom(const Board& board, const SearchStart& origin, Budget& budget);

/// The starting cells of the dangers that could ever meet the player, who keeps to the `open` cells.
std::vector<int> dangersThatMatter(const Board& board, const std::vector<bool>& open);

/// For each cell, false only where it is proved that the player can never be there.
std::vector<bool> reachableCells(const Board& board, const SearchStart& origin, Budget& budget);

} // namespace lc::puzzle
