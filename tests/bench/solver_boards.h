#pragma once

#include "core/engine/random.h"
#include "core/level/level.h"

namespace lc::bench {

/// 12×12 with 1 to 10 dangers, up to 10 coins, walls, bombs and sometimes vents, all strewn at random.
Level strewnLevel(Random& random);
/// Named boards within the limits, each made to exhaust one part of the solver.
QList<Level> hostileLevels();
/// Boards on which a search of rules 2 goes on until its memory is full.
QList<Level> endlessLevels();

} // namespace lc::bench
