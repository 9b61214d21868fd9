#pragma once

#include "core/level/game.h"

namespace lc {

/// Search steps, fixed so that every machine gives a level the same validity and the same par.
constexpr qint64 validationSteps = 40'000'000;
constexpr qint64 parSteps = 12'000'000;
/// For a first par that is shown at once, while the search with `parSteps` goes on.
constexpr qint64 firstParSteps = 400'000;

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
