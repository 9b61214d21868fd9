#pragma once

#include "core/level/game.h"

#include <QHash>
#include <QImage>

#include <functional>
#include <vector>

class QPainter;

namespace lc {

/// Draws part of a grid as one image in whole pixels, so that no scale leaves a seam. The cost goes by the cells asked
/// for, not by the size of the grid. A game whose floor is clear is seen from the side: its tiles lie over a backdrop.
class BoardPainter {
public:
    /// Gives the frame of a cell's sprite, below 256. `frame` counts time.
    using FrameChooser = std::function<int(const Grid& grid, QPoint cell, int frame)>;

    explicit BoardPainter(const Game& game, int side = 16);

    int side() const { return m_side; }
    void setSide(int side);
    /// Shows a tile as another sprite, also where it is one of the parts of a thing on a floor.
    void setSprite(Tile tile, const QString& name);
    /// For a tile of a side view whose look depends on the cells round it. The smallest tiles show frame 0.
    void setFrameChooser(Tile tile, FrameChooser chooser) { m_looks[tile].chooseFrame = std::move(chooser); }
    /// Ground under this tile is drawn as under more ground.
    void setCovering(Tile tile) { m_looks[tile].isCovering = true; }
    /// A thing fades on every floor too, and the floor stays.
    void setOpacity(Tile tile, qreal opacity);
    /// The same for every tile with the trait.
    void setTraitOpacity(TileTraits::Trait trait, qreal opacity);

    /// `cells` must lie inside the grid.
    QImage paint(const Grid& grid, const QRect& cells, int frame = 0);
    /// The same on a painter whose origin is the board's corner.
    void paint(QPainter& painter, const Grid& grid, const QRect& cells, int frame = 0);
    /// A piece cut from a side view, which lies at `corner` in it. Its outermost cells only tell the rest what to join.
    void paintPiece(QPainter& painter, const Grid& piece, QPoint corner, int frame);

private:
    struct Picture {
        QImage image;
        /// Null until it is made.
        const uchar* pixels = nullptr;
    };

    struct TileLook {
        QString sprite;
        int frames = 1;
        int traits = 0;
        qreal opacity = 1;
        FrameChooser chooseFrame;
        bool isCovering = false;
        /// SPRITE-deep, if there is one: the look of a liquid below its surface.
        QString deepSprite;
        /// Only for a thing on a floor: its parts. `sprite` is then the thing's, and lies over `floorSprite`.
        Tile thing = emptyTile;
        Tile floor = emptyTile;
        QString floorSprite;
        /// By CellKey::slot, as far as they have been asked for.
        std::vector<Picture> pictures;
    };

    /// Everything that a cell's picture depends on.
    struct CellKey {
        Tile tile = emptyTile;
        quint8 frame = 0;
        quint8 floor = 0;
        /// Has a wall above it, or for a liquid, more of the liquid.
        bool shaded = false;

        size_t slot() const { return (frame * size_t{4} + floor) * 2 + (shaded ? 1 : 0); }
    };

    CellKey keyOf(const Grid& grid, QPoint cell, int frame, QPoint corner = {}) const;
    void paintOver(QPainter& painter, const Grid& grid, const QRect& cells, QPoint corner, int frame);
    const Picture& pictureOf(CellKey key);
    const Picture& makePicture(CellKey key);
    /// Into an image of the right format, from its corner.
    void copyInto(QImage& image, const Grid& grid, const QRect& cells, int frame);
    /// For tiles too small to show what they join or how they move, so that each kind has one picture.
    template <int Side>
    void copyTinyTiles(QImage& image, const Grid& grid, const QRect& cells);

    std::vector<TileLook> m_looks;
    QString m_floor;
    QString m_floorShadow;
    bool m_isSideView;
    int m_side;
};

/// The game's own version of a sprite, GAME-NAME, if it has one. Tiles, `floor` and `floor-shadow` are found this way,
/// and as THING+FLOOR a thing that looks different on that floor.
QString spriteOf(const Game& game, const QString& name);
/// One tile on its floor, as a palette shows it.
QImage tilePicture(const Game& game, Tile tile, int side);

} // namespace lc
