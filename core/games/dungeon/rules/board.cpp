#include "core/games/dungeon/rules/board.h"

#include <limits>

namespace lc::dungeon {

std::optional<RulesError> checkPlainLevel(const PlainLevel& level) {
    if (level.keys.has(seedKey) && !level.keys[seedKey].isIntegerIn(0, std::numeric_limits<std::uint32_t>::max()))
        return RulesError{.code = RulesError::BadLevel, .key = seedKey};
    if (level.grid.count(Start) != 1)
        return RulesError{RulesError::NoStart};
    return std::nullopt;
}

Board::Board(const PlainGrid& grid, std::uint32_t seed)
    : PaddedGrid(grid, Wall), m_seed(seed), m_thingAt(cellCount(), -1) {
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (at(cell) == Start) {
            m_start = cell;
            set(cell, Empty);
        } else if (isThing(at(cell))) {
            m_thingAt[cell] = static_cast<int>(m_things.size());
            m_things.push_back(cell);
        }
    }
}

} // namespace lc::dungeon
