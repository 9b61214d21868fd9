#include "core/games/dungeon/rules/board.h"

namespace lc::dungeon {

quint32 seedOf(const Level& level) {
    return static_cast<quint32>(level.properties.value(seedKey).toInteger());
}

Board::Board(const Grid& grid, quint32 seed)
    : m_rect(grid.rect()), m_stride(grid.width() + 2), m_seed(seed),
      m_tiles(static_cast<size_t>(m_stride) * (grid.height() + 2), Wall), m_thingAt(m_tiles.size(), -1) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const int cell = cellOf({x, y});
            const Tile tile = grid.at(QPoint(x, y));
            m_tiles[cell] = tile == Start ? emptyTile : tile;
            if (tile == Start)
                m_start = cell;
            if (isThing(tile)) {
                m_thingAt[cell] = static_cast<int>(m_things.size());
                m_things.push_back(cell);
            }
        }
    }
}

} // namespace lc::dungeon
