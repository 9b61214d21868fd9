#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/run.h"
#include "core/games/puzzle/solver/search_result.h"

namespace lc::puzzle {

/// Why a run that is proved lost cannot be won, from how far every way on gets. Nothing if there are too many ways.
std::optional<SearchResult> findFailureCause(const Run& lost, Budget& budget);

} // namespace lc::puzzle
