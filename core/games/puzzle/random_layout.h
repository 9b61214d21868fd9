#pragma once

#include "core/engine/random.h"
#include "core/level/level.h"

namespace lc::puzzle {

/// One try at filling `blank` with a whole puzzle. Bombs and dangers go where the best way leads, so that they
/// matter; whether the result can be won is for the solver to say.
Level randomLayoutLevel(const Level& blank, Random& random);

} // namespace lc::puzzle
