#pragma once

#include "core/games/puzzle/rules/run.h"
#include "core/level/budget.h"
#include "core/level/findings.h"

namespace lc::puzzle {

/// Why a run that is proved lost cannot be won, from how far every way on gets. Nothing if there are too many ways.
std::optional<Solution> findFailureCause(const Run& lost, Budget& budget);

} // namespace lc::puzzle
