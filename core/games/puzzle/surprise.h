#pragma once

#include "core/engine/budget.h"
#include "core/level/level.h"

namespace lc::puzzle {

constexpr int minSurpriseSide = 5;
constexpr int maxSurpriseSide = 24;

/// Fills `blank` with a whole puzzle that a person can win, with every coin in reach, and that the estimate puts
/// at the level's difficulty (any, for custom). Nothing if cancelled or if no try succeeds.
std::optional<Level> surpriseLevel(const Level& blank, quint32 seed, const Cancellation& cancellation);

} // namespace lc::puzzle
