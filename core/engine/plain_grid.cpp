#include "core/engine/plain_grid.h"

namespace lc {

PaddedGrid::PaddedGrid(const PlainGrid& grid, Tile ring)
    : m_stride(grid.width() + 2), m_height(grid.height()),
      m_tiles(static_cast<std::size_t>(m_stride) * (m_height + 2), ring) {
    for (int y = 0; y < m_height; ++y)
        std::copy_n(grid.tiles().begin() + y * grid.width(), grid.width(), m_tiles.begin() + cellOf({0, y}));
}

} // namespace lc
