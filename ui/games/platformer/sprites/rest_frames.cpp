#include "ui/games/platformer/sprites/rest_frames.h"

namespace lc::platformer {
namespace {

constexpr int beltSteps = 8;
constexpr int portalSteps = 4;
constexpr int portalTints = 6;

bool holdsTile(const TileSpan& grid, Point cell, Tile tile) {
    return grid.contains(cell) && grid.at(cell) == tile;
}

/// A bit for each of those neighbours that holds the same tile, the lowest first.
int joinMask(const TileSpan& grid, Point cell, std::initializer_list<Point> sides) {
    int mask = 0;
    for (int bit = 0; const Point side : sides)
        mask |= int{holdsTile(grid, cell + side, grid.at(cell))} << bit++;
    return mask;
}

bool bearsSpikes(const CompiledLevel& compiled, const TileSpan& grid, Point cell, Point towards) {
    const Point beside = cell + towards;
    if (!grid.contains(beside))
        return towards.y() == 0 || compiled.physics() == Physics::Classic;
    const Tile tile = grid.at(beside);
    bool isFirm = isSolid(tile) || tile == BlockDown || (tile == Ledge && towards.y() > 0);
    // A free platform need not be flush with the cell.
    const Box edge = Box().moved(Box::ofCell(cell).centre() + towards * (unitsPerTile / 2));
    compiled.platformTree().forEachIn(edge.grown(unitsPerTile / 4, unitsPerTile / 4),
                                      [&](int /*index*/) { isFirm = true; });
    return isFirm;
}

SpikeSide sideOfSpikes(const CompiledLevel& compiled, const TileSpan& grid, Point cell) {
    constexpr std::array ways{Point(0, 1), Point(0, -1), Point(-1, 0), Point(1, 0)};
    SpikeSide best = OnNothing;
    int longestRow = 0;
    // In a corner, they stand as the spikes next to them do.
    for (const SpikeSide side : {OnFloor, OnCeiling, OnLeftWall, OnRightWall}) {
        const Point towards = ways[side];
        if (!bearsSpikes(compiled, grid, cell, towards))
            continue;
        int row = 1;
        for (const Point next : {cell + Point(towards.y(), towards.x()), cell - Point(towards.y(), towards.x())})
            row += int{holdsTile(grid, next, Spikes) && bearsSpikes(compiled, grid, next, towards)};
        if (row > longestRow) {
            longestRow = row;
            best = side;
        }
    }
    return best;
}

} // namespace

int frameAtRest(const CompiledLevel& compiled, const TileSpan& grid, Point cell, int step, int pair) {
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
        return sideOfSpikes(compiled, grid, cell);
    case Role::Teleports: {
        return pair == 0 ? portalTints * portalSteps : (pair - 1) % portalTints * portalSteps + step % portalSteps;
    }
    default:
        return behaviourOf(tile).spawns == Spawn::Nothing ? 0 : step % 2;
    }
}

} // namespace lc::platformer
