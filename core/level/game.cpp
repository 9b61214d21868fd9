#include "core/level/game.h"

#include "core/level/limits.h"

namespace lc {

Level Game::blankLevel(Difficulty difficulty, QSize size) const {
    const Grid grid(size);
    return {.mode = id, .difficulty = difficulty, .grid = grid, .properties = schema->defaultProperties(grid)};
}

int Game::maxReplayTicks() const {
    return limits::maxReplaySeconds * traits.ticksPerSecond;
}

} // namespace lc
