#pragma once

#include "ui/games/platformer/piece_animations.h"

#include <QPointF>
#include <QString>

/// Which sprites show the pieces at a moment of a run, and where. Nothing here paints.
namespace lc::platformer {

struct PlacedSprite {
    QString name;
    int frame = 0;
    /// The middle of its lower edge, in tiles.
    QPointF foot;
    qreal opacity = 1;
    bool isMirrored = false;
};

struct PieceMoment {
    const Run& run;
    const PieceAnimations& animations;
    /// How far the frame lies before the run's last tick, in ticks: from 0 to 1.
    qreal lag = 0;
    /// Counts on while the run waits, for what flutters. Always 0 with reduced motion.
    int step = 0;
};

/// For a tile of rules 2, from back to front. `frameAtRest` is what PieceFrames gives.
void addCellSprites(QList<PlacedSprite>& sprites, const PieceMoment& moment, Point cell, int frameAtRest);
void addShotSprites(QList<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby);
/// Walkers and flyers, and those that were just defeated.
void addEnemySprites(QList<PlacedSprite>& sprites, const PieceMoment& moment, const Box& nearby);

} // namespace lc::platformer
