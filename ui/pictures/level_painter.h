#pragma once

#include "ui/art/level_art.h"
#include "ui/art/sprite_theme.h"

namespace lc {

/// Draws a level of any game: backdrop, tiles, then free objects. Each stays inside `space.cells`, which must lie in
/// the grid, and costs by them. The painter's origin is the board's corner, and its unit a device pixel.
class LevelPainter {
public:
    explicit LevelPainter(const Level& level);

    /// Cheap enough for every frame: the level is read again only if more than its tiles changed.
    void setLevel(const Level& level);
    BoardPainter& tiles() { return m_tiles; }
    /// For whoever draws with `tiles` or with sprites over the same board.
    const std::shared_ptr<const SpriteTheme>& theme() const { return m_theme; }
    const LevelArt& art() const { return *m_art; }

    void paintBackdrop(QPainter& painter, const BoardSpace& space);
    /// `grid` is the level's, or a preview of a change to it. A tile may reach one cell beyond its own.
    void paintTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame = 0);
    /// Where they are at that tick; at 0 they are at rest. With the tracks of those that move.
    void paintObjects(QPainter& painter, const BoardSpace& space, int tick = 0);
    /// All three, as a run starts. Null if there is not enough memory.
    QImage picture(const QRect& cells, int side);

private:
    void read();

    Level m_level;
    std::shared_ptr<const SpriteTheme> m_theme;
    BoardPainter m_tiles;
    std::unique_ptr<LevelArt> m_art;
};

/// The whole level, as large as fits in `box`, where `thumbnail` may show a part.
QImage overview(const Level& level, QSize box, bool secrets = false);
/// The level, as large as fits in `box`; of a long level that scrolls, the part where it starts. Without `secrets`, as
/// a player may see it before playing.
QImage thumbnail(const Level& level, QSize box, bool secrets = false);

} // namespace lc
