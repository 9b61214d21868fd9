#pragma once

#include "core/engine/point.h"
#include "core/engine/rules_error.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace lc {

/// What the player did on one tick, as a file gives it. Each game says what its actions mean.
struct UncheckedInput {
    int tick = 0;
    std::string action;
    std::optional<Point> target;
};

/// The inputs of a replay, not yet checked.
struct UncheckedReplay {
    std::vector<UncheckedInput> inputs;
    int endTick = 0;

    /// Where playing stops unless the run ends first.
    int lastTick() const { return std::max(inputs.empty() ? 0 : inputs.back().tick, endTick); }
};

/// Which rules a level or a replay is for.
struct RulesId {
    std::string game;
    int version = 1;
};

/// Refuses a replay of another game or of other rules than its level's, and rules above `newestVersion`.
std::optional<RulesError> checkSameRules(const RulesId& level, const RulesId& replay, int newestVersion);

} // namespace lc
