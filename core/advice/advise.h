#pragma once

#include "core/level/advice.h"
#include "core/level/game.h"

#include <functional>

namespace lc {

/// How to mend or improve a level. `known` is the solver's verdict. `tell`, if it is set, gets the advice so far each
/// time that there is more, on the caller's thread.
Advice advise(const Game& game, const Level& level, const Solution& known, Budget& budget,
              const std::function<void(const Advice&)>& tell = {});

} // namespace lc
