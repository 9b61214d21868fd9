#pragma once

#include "core/games/platformer/proof/proof_model.h"

namespace lc::platformer {

/// All that the player may get to, and more. What is not in it is proved out of reach.
struct Reach {
    static constexpr int never = -1;

    /// For each trigger: a tick before which it is not touched, or `never`.
    std::vector<int> firstTicks;
    /// In the order in which they were found.
    std::vector<Ground> grounds;
    std::vector<Box> places;

    bool touches(int trigger) const { return firstTicks[trigger] != never; }
    std::vector<int> untouched(std::vector<int> triggers) const {
        std::erase_if(triggers, [&](int trigger) { return touches(trigger); });
        return triggers;
    }
};

/// Lets the player fly wherever there is room, no higher than a jump above the last footing. Its cost grows only with
/// the size of the board. Nothing if the budget runs out.
std::optional<Reach> floodOf(const ProofModel& model, Budget& budget);

} // namespace lc::platformer
