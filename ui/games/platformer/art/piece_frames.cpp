#include "ui/games/platformer/art/piece_frames.h"

namespace lc::platformer {
namespace {

constexpr int beltSteps = 8;
constexpr int portalSteps = 4;
constexpr int portalTints = 6;

bool holdsTile(const Grid& grid, QPoint cell, Tile tile) {
    return grid.contains(cell) && grid.at(cell) == tile;
}

/// A bit for each of those neighbours that holds the same tile, the lowest first.
int joinMask(const Grid& grid, QPoint cell, std::initializer_list<QPoint> sides) {
    int mask = 0;
    for (int bit = 0; const QPoint side : sides)
        mask |= int{holdsTile(grid, cell + side, grid.at(cell))} << bit++;
    return mask;
}

} // namespace

int PieceFrames::frameOf(const Grid& grid, QPoint cell, int step) {
    const Tile tile = grid.at(cell);
    const Role role = behaviourOf(tile).role;
    if (tile == Ledge || role == Role::Slips)
        return joinMask(grid, cell, {{-1, 0}, {1, 0}});
    switch (role) {
    case Role::Carries:
        return joinMask(grid, cell, {{-1, 0}, {1, 0}}) * beltSteps + step % beltSteps;
    case Role::Climbs:
        return joinMask(grid, cell, {{0, -1}, {0, 1}});
    case Role::Locks:
        return joinMask(grid, cell, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    case Role::Stabs:
        return sideOfSpikes(grid, cell);
    case Role::Teleports: {
        const int pair = pairOf(grid, cell);
        return pair == 0 ? portalTints * portalSteps : (pair - 1) % portalTints * portalSteps + step % portalSteps;
    }
    default:
        return behaviourOf(tile).spawns == Spawn::Nothing ? 0 : step % 2;
    }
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

bool PieceFrames::bearsSpikes(const Grid& grid, QPoint cell, QPoint towards) const {
    const QPoint beside = cell + towards;
    if (!grid.contains(beside))
        return towards.y() == 0 || m_compiled->physics() == Physics::Classic;
    const Tile tile = grid.at(beside);
    bool isFirm = isSolid(tile) || tile == BlockDown || (tile == Ledge && towards.y() > 0);
    // A free platform need not be flush with the cell.
    const Box edge = Box().moved(Box::ofCell(cell).centre() + towards * (unitsPerTile / 2));
    m_compiled->platformTree().forEachIn(edge.grown(unitsPerTile / 4, unitsPerTile / 4),
                                         [&](int /*index*/) { isFirm = true; });
    return isFirm;
}

PieceFrames::SpikeSide PieceFrames::sideOfSpikes(const Grid& grid, QPoint cell) const {
    constexpr std::array ways{QPoint(0, 1), QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0)};
    SpikeSide best = OnNothing;
    int longestRow = 0;
    // In a corner, they stand as the spikes next to them do.
    for (const SpikeSide side : {OnFloor, OnCeiling, OnLeftWall, OnRightWall}) {
        const QPoint towards = ways.at(side);
        if (!bearsSpikes(grid, cell, towards))
            continue;
        int row = 1;
        for (const QPoint next : {cell + towards.transposed(), cell - towards.transposed()})
            row += int{holdsTile(grid, next, Spikes) && bearsSpikes(grid, next, towards)};
        if (row > longestRow) {
            longestRow = row;
            best = side;
        }
    }
    return best;
}

} // namespace lc::platformer
