#pragma once

#include "core/engine/point.h"

#include <vector>

namespace lc {

enum class Outcome { Playing, Won, Died };

/// How a run stands, in the terms that all games share. RunResult is its form outside the rules.
struct RunSummary {
    struct Figure {
        const char* name = "";
        int value = 0;
    };

    Outcome outcome = Outcome::Playing;
    int tick = 0;
    int score = 0;
    /// Decides between equal scores.
    int elapsedTicks = 0;
    /// The score before it is clamped or multiplied.
    int merit = 0;
    /// Where the player is.
    Point cell;
    /// The game's own, such as `moves` and `coins`.
    std::vector<Figure> figures;
};

} // namespace lc
