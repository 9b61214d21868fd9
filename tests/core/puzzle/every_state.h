#pragma once

#include "core/games/puzzle/rules_adapter.h"

#include <set>

namespace lc::test {

struct EveryState {
    /// Nothing if no run wins.
    std::optional<int> bestMerit;
    std::optional<int> fewestMoves;
    /// The board's cells that some run enters alive.
    std::set<int> entered;
};

/// A plain breadth-first search, tick by tick over copies of the run, which prunes nothing and shares nothing with the
/// solver. Nothing if it meets more than `mostStates`.
std::optional<EveryState> searchEveryState(const puzzle::Run& from, int pace, int mostStates);

} // namespace lc::test
