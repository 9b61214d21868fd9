#pragma once

#include "core/games/puzzle/solver/general/move_bounds.h"

namespace lc::puzzle {

/// Guesses at what a person would try first. They only order a search, and may be wrong either way.
class SearchGuide {
public:
    SearchGuide(const Run& start, const MoveBounds& bounds, Budget& budget);

    /// Things taken, doors opened, pits filled and crates on targets.
    static int gains(const Run& run, const Position& position);
    /// The pushes that take the nearest crate to a pit, a bomb or a plate; 0 if none can get there.
    int pushesToUse(const Position& position) const;
    /// Whether the crates are no nearer to those than they were.
    bool isIdlePush(const Position& before, const Position& after) const;
    /// In moves, given MoveBounds::pushesLeft.
    int guessLeft(const Run& run, const Position& position, int pushes) const;

private:
    const MoveBounds& m_bounds;
    /// Empty if there is nothing of the kind.
    std::vector<int> m_toUse;
};

} // namespace lc::puzzle
