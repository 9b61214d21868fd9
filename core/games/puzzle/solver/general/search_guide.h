#pragma once

#include "core/games/puzzle/solver/general/move_bounds.h"

namespace lc::puzzle {

/// Guesses at what a person would try first. They only order a search, and may be wrong either way.
class SearchGuide {
public:
    SearchGuide(const Run& start, const StaticReach& reach, const MoveBounds& bounds, Budget& budget);

    /// Things taken, doors opened, pits filled and crates on targets.
    static int gains(const Run& run, const Position& position);
    /// The pushes that take the nearest crate to a pit, a bomb or a plate; 0 if none can get there.
    int pushesToUse(const Position& position) const;
    /// Whether the crates are no nearer to those than they were.
    bool isIdlePush(const Position& before, const Position& after) const;
    /// In moves, given MoveBounds::pushesLeft.
    int guessLeft(const Run& run, const Position& position, int pushes) const;
    /// Ignoring walls, to the nearest key or, if `wantsCoins` or a door does, coin. Nothing if none is left.
    std::optional<int> stepsToPickup(const Run& run, bool wantsCoins, Budget& budget) const;

private:
    const MoveBounds& m_bounds;
    /// Empty if there is nothing of the kind.
    std::vector<int> m_toUse;
    std::vector<int> m_keys;
    std::vector<int> m_coins;
};

} // namespace lc::puzzle
