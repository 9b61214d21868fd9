#pragma once

#include "core/level/game.h"

namespace lc {

struct Validation {
    QList<Problem> problems;
    Solution solution;

    bool isValid() const { return problems.isEmpty(); }
};

/// All of a level's problems. A `proof` that wins settles a level which the search could not.
Validation validate(const Game& game, const Level& level, Budget budget = Budget::ofSteps(validationSteps),
                    const std::optional<Replay>& proof = {});

/// The par that medals go by, or nothing if the level has none.
std::optional<RunResult> findPar(const Game& game, const Level& level, const Cancellation& cancellation = {});

} // namespace lc
