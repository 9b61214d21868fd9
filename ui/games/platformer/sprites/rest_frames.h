#pragma once

#include "core/games/platformer/rules/compiled_level.h"

namespace lc::platformer {

/// The tiles of a grid of either kind, row by row.
struct TileSpan {
    const Tile* tiles = nullptr;
    int width = 0;
    int height = 0;

    bool contains(Point cell) const { return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height; }
    Tile at(Point cell) const { return tiles[cell.y() * width + cell.x()]; }
};

/// The frames of `platformer-spikes`.
enum SpikeSide { OnFloor, OnCeiling, OnLeftWall, OnRightWall, OnNothing };

/// Which frame of its sprite a piece at rest shows: joined to its neighbours, standing on one, or tinted as its pair.
/// Of the level, only the platforms and the physics are used, so that the grid may be one that is being edited. `step`
/// counts time, and a belt moves a dot with each. `pair` is a portal's, from 1, or 0 if it leads nowhere.
int frameAtRest(const CompiledLevel& compiled, const TileSpan& grid, Point cell, int step, int pair);

} // namespace lc::platformer
