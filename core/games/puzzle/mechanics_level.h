#pragma once

#include "core/level/level_generator.h"

namespace lc::puzzle {

/// The generator `mechanics`, with those that can be chosen.
GeneratorKind mechanicsKind();
Result<Level> mechanicsLevel(const GeneratorRequest& request, const Cancellation& cancellation);

} // namespace lc::puzzle
