#pragma once

#include "ui/art/board_painter.h"
#include "ui/art/route_painter.h"
#include "ui/art/sprites.h"

#include <memory>

namespace lc {

/// What a game draws of a level besides its flat tiles. This base, for a game of tiles alone, draws nothing.
class LevelArt {
public:
    virtual ~LevelArt() = default;

    /// Tells the painter of the flat tiles what it cannot know by itself.
    virtual void prepare(BoardPainter& /*tiles*/) {}
    /// For a tile that stays in its cell and sends something out: the sprite of its movers.
    virtual QString projectileOf(Tile /*tile*/) const { return {}; }
    virtual void paintBackdrop(QPainter& /*painter*/, const BoardSpace& /*space*/) {}
    /// The tiles that are larger than their cell, which `paintTallTiles` draws in place of their sprites.
    virtual QList<Tile> tallTiles() const { return {}; }
    /// Also what a tile casts over other cells, such as a beam.
    virtual void paintTallTiles(QPainter& /*painter*/, const BoardSpace& /*space*/, const Grid& /*grid*/,
                                int /*frame*/) {}
    virtual void paintObjects(QPainter& /*painter*/, const BoardSpace& /*space*/, int /*tick*/) {}
    /// The cell to show of a level that is too long or too tall for its picture. By default it is shown whole.
    virtual std::optional<QPoint> focus(const Grid& /*grid*/) const { return std::nullopt; }
};

struct PageArt {
    SpriteFrames sprites;
    /// Whatever else the game's script asks for.
    QJsonObject figures;
};

/// The part of a game's look that needs no widgets, so that the command line can draw its levels too.
struct GameArt {
    const Game* game = nullptr;
    /// Reads what it needs of the level once. It keeps no tiles, so only other changes call for a new one. Null for a
    /// game of tiles alone.
    std::unique_ptr<LevelArt> (*levelArt)(const Level& level) = nullptr;
    /// For a game whose map is a secret: what a player sees in place of its thumbnail, as large as fits in `box`.
    QImage (*cover)(const Level& level, QSize box) = nullptr;
    /// For a game whose rules change how tiles look: draws a picture's tiles as they are when a run starts. The editor
    /// does not use it, so that a tile looks there as it does in the palette.
    void (*paintStart)(QPainter& painter, const BoardSpace& space, const Level& level, BoardPainter tiles) = nullptr;
    /// What the studio makes in code, in the form that a page needs, for a built-in theme or for none.
    PageArt (*pageArt)(const QString& theme) = nullptr;
};

} // namespace lc
