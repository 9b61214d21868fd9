#include "core/games/puzzle/rules/board.h"

namespace lc::puzzle {

int previewSeconds(const Level& level) {
    return std::clamp(level.properties.value(previewKey).toInt(3), 1, 10);
}

Board::Board(const Level& level)
    : m_rect(level.grid.rect()), m_stride(level.grid.width() + 2),
      m_tiles(static_cast<size_t>(m_stride) * (level.grid.height() + 2), Wall), m_difficulty(level.difficulty),
      m_preview(previewSeconds(level)) {
    for (int y = 0; y < m_rect.height(); ++y) {
        for (int x = 0; x < m_rect.width(); ++x) {
            const int cell = cellOf({x, y});
            const Tile tile = level.grid.at(QPoint(x, y));
            m_tiles[cell] = tile;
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
}

} // namespace lc::puzzle
