#pragma once

#include "ui/games/platformer/interpolated_run.h"
#include "ui/games/platformer/sprites/piece_sprites.h"

namespace lc::platformer {

/// Draws a run and the level round it. The cost goes by what is in sight.
class Renderer {
public:
    Renderer(const Level& level, QString avatar);

    bool isGoalAFlag() const { return m_art.isGoalAFlag(); }
    const QString& avatar() const { return m_avatar; }
    /// `share` is how far the frame lies between the runners' last two ticks.
    void paint(QPainter& painter, const Viewport& viewport, const InterpolatedRun& player, const InterpolatedRun* ghost,
               const PieceAnimations& animations, qreal share);

private:
    void paintTiles(QPainter& painter, const Viewport& viewport, const CompiledLevel& compiled);
    void paintPieces(QPainter& painter, const Viewport& viewport, const PieceMoment& moment);
    void paintSprites(QPainter& painter, const Viewport& viewport, const std::vector<PlacedSprite>& sprites);
    void paintMonsters(QPainter& painter, const Viewport& viewport, const InterpolatedRun& player, qreal share);
    void paintHero(QPainter& painter, const Viewport& viewport, const InterpolatedRun& runner, qreal share);
    const QImage& heroPicture(const Viewport& viewport, const InterpolatedRun& runner);

    Grid m_grid;
    ObjectArt m_art;
    BoardPainter m_tiles;
    QString m_avatar;
    /// Of the side that the tiles have.
    QHash<int, QImage> m_heroPictures;
};

} // namespace lc::platformer
