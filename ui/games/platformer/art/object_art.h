#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/art/level_art.h"
#include "ui/games/platformer/art/backdrop.h"
#include "ui/games/platformer/art/piece_frames.h"

namespace lc::platformer {

/// A time between two ticks, as a frame shows it.
struct FrameTime {
    int from = 0;
    int to = 0;
    qreal share = 1;

    /// In tiles, of places in units.
    QPointF between(QPoint before, QPoint after) const { return inTiles(before) + inTiles(after - before) * share; }
};

/// What lies in the viewport, or less than that many tiles outside it.
Box boxOf(const Viewport& viewport, int margin = 0);

/// The same in cells, which may lie outside the grid.
QRect cellsOf(const Viewport& viewport, int margin);

/// The objects of a platformer level, as both the editor and the game draw them.
class ObjectArt final : public LevelArt {
public:
    explicit ObjectArt(const Level& level);

    void prepare(BoardPainter& tiles) override;
    QString projectileOf(Tile tile) const override;
    void paintBackdrop(QPainter& painter, const BoardSpace& space) override;
    QList<Tile> tallTiles() const override { return {Start, Monster}; }
    void paintTallTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame) override;
    void paintObjects(QPainter& painter, const BoardSpace& space, int tick) override;
    std::optional<QPoint> focus(const Grid& grid) const override;

    Backdrop& backdrop() { return m_backdrop; }
    SpriteCache& sprites() { return m_sprites; }
    PieceFrames& pieceFrames() { return *m_pieceFrames; }
    bool isGoalAFlag() const { return m_flagFoot.has_value(); }

    void paintPlatforms(QPainter& painter, const Viewport& viewport, FrameTime time);
    void paintSigns(QPainter& painter, const Viewport& viewport);
    /// In a corner of the portal, where the cell is large enough for it.
    void paintPairNumber(QPainter& painter, int side, const Grid& grid, QPoint portal);
    void paintGoal(QPainter& painter, const Viewport& viewport, bool isOpen);
    /// Without `collected`, the free objects alone and at rest.
    void paintCollectibles(QPainter& painter, const Viewport& viewport, const BitSet* collected);
    void paintMovingLava(QPainter& painter, const Viewport& viewport, FrameTime time);

private:
    ObjectArt(const Level& level, const Appearance& appearance);

    void paintHero(QPainter& painter, const Viewport& viewport, const QRectF& box);

    std::shared_ptr<const CompiledLevel> m_compiled;
    Backdrop m_backdrop;
    QList<Sign> m_signs;
    SpriteCache m_sprites;
    /// Shared with the painters that were prepared.
    std::shared_ptr<PieceFrames> m_pieceFrames;
    /// Of each moving platform's centre, in tiles.
    QList<QList<QPointF>> m_tracks;
    /// Where the author put a start that is a free object.
    std::optional<QRectF> m_freeStart;
    /// Nothing for a goal in the air, which is a gateway.
    std::optional<Point> m_flagFoot;
    QImage m_hero;
};

QString collectibleSprite(Collectible::Kind kind);

} // namespace lc::platformer
