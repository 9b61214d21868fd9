#pragma once

#include "ui/games/platformer/sprites/piece_animations.h"

/// Which sprites show the pieces at a moment of a run, and where. Nothing here paints or needs Qt, so the studio
/// and a page both ask here.
namespace lc::platformer {

/// In tiles.
struct TilePoint {
    double x = 0;
    double y = 0;

    static TilePoint ofUnits(Point units) { return {1.0 * units.x() / unitsPerTile, 1.0 * units.y() / unitsPerTile}; }
    TilePoint operator+(TilePoint other) const { return {x + other.x, y + other.y}; }
};

struct PlacedSprite {
    /// Without the game's prefix.
    const char* name = "";
    int frame = 0;
    /// The middle of its lower edge.
    TilePoint foot;
    double opacity = 1;
    bool isMirrored = false;
};

struct PieceMoment {
    const Run& run;
    const PieceAnimations& animations;
    /// The run's tick, which counts on after its end so that no animation stops halfway.
    int tick = 0;
    /// How far the frame lies before the run's last tick, in ticks: from 0 to 1.
    double lag = 0;
    /// Counts on while the run waits, for what flutters. Always 0 with reduced motion.
    int step = 0;
    bool isMotionReduced = false;
};

/// For a tile of rules 2, from back to front. `frameAtRest` is what PieceFrames gives.
void addCellSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, Point cell, int frameAtRest);
void addShotSprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby);
/// Walkers and flyers, and those that were just defeated.
void addEnemySprites(std::vector<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby);

} // namespace lc::platformer
