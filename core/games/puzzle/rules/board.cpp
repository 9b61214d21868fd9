#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

std::optional<RulesError> checkPlainLevel(const PlainLevel& level) {
    if (level.keys.has(previewKey) && !level.keys[previewKey].isIntegerIn(shortestPreview, longestPreview))
        return RulesError{.code = RulesError::BadLevel, .key = previewKey};
    if (level.grid.count(Start) != 1)
        return RulesError{RulesError::NoStart};
    return std::nullopt;
}

Board::Board(const PlainLevel& level)
    : PaddedGrid(level.grid, Wall), m_difficulty(level.difficulty),
      m_preview(static_cast<int>(
          std::clamp<std::int64_t>(level.keys[previewKey].integerOr(usualPreview), shortestPreview, longestPreview))) {
    for (int cell = 0; cell < cellCount(); ++cell) {
        const Tile tile = at(cell);
        if (tile == Start && m_start < 0)
            m_start = cell;
        else if (tile == Exit)
            m_exits.push_back(cell);
        else if (tile == Coin)
            m_coins.push_back(cell);
        else if (tile == Vent)
            m_vents.push_back(cell);
        else if (isDanger(tile))
            m_dangers.push_back(cell);
    }
}

} // namespace lc::puzzle
