#pragma once

#include "core/level/level.h"

/// Plain searches of small puzzles without vents, which share nothing with the solver or the generator.
namespace lc::test {

/// The fewest inputs that win if each comes `pace` ticks after the last, or later.
std::optional<int> fewestInputsAtPace(const Level& level, int pace);
/// Whether no legal run wins without using the mechanic, given by its id for the generator.
bool needsMechanic(const Level& level, const QString& mechanic);

} // namespace lc::test
