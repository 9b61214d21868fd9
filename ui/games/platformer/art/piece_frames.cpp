#include "ui/games/platformer/art/piece_frames.h"

namespace lc::platformer {

int PieceFrames::frameOf(const Grid& grid, QPoint cell, int step) {
    return frameAtRest(*m_compiled, {grid.tiles().constData(), grid.width(), grid.height()}, cell, step,
                       grid.at(cell) == Portal ? pairOf(grid, cell) : 0);
}

int PieceFrames::pairOf(const Grid& grid, QPoint portal) {
    // Grids share their cells until one is written, and the copy that is kept here keeps the address from being reused.
    if (m_listed.tiles().constData() != grid.tiles().constData()) {
        m_listed = grid;
        m_portals = grid.find(Portal);
    }
    const auto isEarlier = [&](QPoint other) { return grid.indexOf(other) < grid.indexOf(portal); };
    const auto number = std::partition_point(m_portals.cbegin(), m_portals.cend(), isEarlier) - m_portals.cbegin();
    return (number ^ 1) < m_portals.size() ? static_cast<int>(number / 2 + 1) : 0;
}

} // namespace lc::platformer
