#pragma once

#include "core/level/advice.h"
#include "core/level/budget.h"

namespace lc {

/// What advice and hints need to know about one game.
class GameAdvisor {
public:
    virtual ~GameAdvisor() = default;

    /// Whether a legal run can still be won from where `soFar` ends. A win's replay begins with the same inputs.
    virtual Solution decideFrom(const Level& level, const Replay& soFar, Budget& budget) const = 0;
};

} // namespace lc
