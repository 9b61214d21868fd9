#pragma once

#include "core/games/platformer/proof/exploration.h"

namespace lc::platformer {

/// All that the player may get to, with everything unlocked that is in reach.
struct Survey {
    /// In place of a band's height: no jump is followed.
    static constexpr int byFlood = 0;

    int bandHeight = byFlood;
    std::unique_ptr<ProofModel> model;
    /// None for a flood.
    std::unique_ptr<Exploration> exploration;
    Reach reach;

    /// The targets that are out of reach.
    std::vector<int> missed() const { return reach.untouched(model->targets()); }
};

/// Nothing if the budget runs out.
std::optional<Survey> surveyOf(const CompiledLevel& compiled, const State& from, Unlocked unlocked, int bandHeight,
                               Budget& budget);

} // namespace lc::platformer
