#pragma once

#include "core/games/platformer/appearance.h"
#include "ui/games/platformer/art/ridges.h"
#include "ui/games/platformer/art/sprite_cache.h"

namespace lc::platformer {

/// The part of a level that is being drawn, on a painter whose origin is the board's corner.
struct Viewport {
    /// In pixels. It may reach beyond the board.
    QRect area;
    int side = dotsPerTile;
    /// For what flutters and spins.
    qreal seconds = 0;
    /// How far a camera has moved from the board's lower left corner, in pixels. Far things lag behind it.
    QPoint scroll;

    QPoint pixelOf(QPointF tiles) const { return {qRound(tiles.x() * side), qRound(tiles.y() * side)}; }
    /// Boxes that touch have no gap between them.
    QRect pixelsOf(const QRectF& tiles) const {
        return {pixelOf(tiles.topLeft()), pixelOf(tiles.bottomRight()) - QPoint(1, 1)};
    }
    int frameAt(int perSecond) const { return static_cast<int>(seconds * perSecond); }
};

/// The sky, the far landscape and the ornaments. All of it is hazy, so that it is not taken for a part of the level.
class Backdrop {
public:
    Backdrop(Appearance appearance, int boardHeight);

    /// Covers every pixel of the viewport.
    void paint(QPainter& painter, const Viewport& viewport);

private:
    /// Where the horizon's left end lies for a layer.
    QPoint originOf(const Viewport& viewport, qreal parallax) const;
    QColor skyAt(int tilesUp) const;
    void paintSky(QPainter& painter, const Viewport& viewport, int bottom) const;
    void paintStars(QPainter& painter, const Viewport& viewport) const;
    void paintClouds(QPainter& painter, const Viewport& viewport);
    void paintRidge(QPainter& painter, const Viewport& viewport, const Ridge& ridge, QPoint origin, int upwards,
                    int end) const;

    Appearance m_appearance;
    QList<Ridge> m_ridges;
    /// In tiles from the top of the board.
    qreal m_horizon;
    /// From 0 at night to 1 by day.
    qreal m_daylight;
    SpriteCache m_sprites;
};

} // namespace lc::platformer
