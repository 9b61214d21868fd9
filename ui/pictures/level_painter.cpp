#include "ui/pictures/level_painter.h"

#include "core/games/games.h"
#include "core/level/theme.h"
#include "ui/pictures/game_art_list.h"

#include <QPainter>

namespace lc {
namespace {

/// Aspect ratios. A level beyond these would be a thin strip on a card, so only a part of it is shown.
constexpr qreal widest = 2;
constexpr qreal cutWidth = 1.5;
constexpr qreal tallest = 1.5;
/// More cells than this across a card are too small to make out.
constexpr int mostCellsOnCard = 39;

QImage fittedPicture(LevelPainter& painter, const QRect& cells, QSize box, bool secrets) {
    if (cells.isEmpty() || box.isEmpty())
        return {};
    const int side = std::min(box.width() / cells.width(), box.height() / cells.height());
    // Small whole cells would leave much of the box empty, so those boards are drawn larger and scaled down.
    const bool exact = side >= 8;
    painter.tiles().setTraitOpacity(TileTraits::Secret, secrets ? 1 : 0);
    const QImage image = painter.picture(cells, exact ? side : side + 1);
    const QSize fitted = image.size().scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1});
    return exact ? image : image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QRect cellsOnCard(QSize board, QPoint focus) {
    QSize size = board.boundedTo({mostCellsOnCard, mostCellsOnCard * 2 / 3});
    if (size.width() > size.height() * widest)
        size.setWidth(qRound(size.height() * cutWidth));
    else if (size.height() > size.width() * tallest)
        size.setHeight(size.width());
    return {QPoint(std::clamp(focus.x() - size.width() / 2, 0, board.width() - size.width()),
                   std::clamp(focus.y() - size.height() / 2, 0, board.height() - size.height())),
            size};
}

template <typename Paint>
void paintInside(QPainter& painter, const BoardSpace& space, const Paint& paint) {
    painter.save();
    painter.setClipRect(space.rectOf(space.cells), Qt::IntersectClip);
    paint();
    painter.restore();
}

} // namespace

LevelPainter::LevelPainter(const Level& level) : m_level(level), m_tiles(gameOf(level)) {
    read();
}

void LevelPainter::read() {
    const ThemeScope scope(m_theme = SpriteTheme::of(themeOf(m_level)));
    const auto make = artOf(gameOf(m_level)).levelArt;
    m_art = make != nullptr ? make(m_level) : std::make_unique<LevelArt>();
    m_art->prepare(m_tiles);
    for (const Tile tile : m_art->tallTiles())
        m_tiles.setOpacity(tile, 0);
}

void LevelPainter::setLevel(const Level& level) {
    const Level old = std::exchange(m_level, level);
    if (old.mode != level.mode || themeOf(old) != themeOf(level))
        m_tiles = BoardPainter(gameOf(level));
    if (old.mode != level.mode || old.grid.size() != level.grid.size() || old.properties != level.properties ||
        old.extras != level.extras)
        read();
}

void LevelPainter::paintBackdrop(QPainter& painter, const BoardSpace& space) {
    const ThemeScope scope(m_theme);
    paintInside(painter, space, [&] { m_art->paintBackdrop(painter, space); });
}

void LevelPainter::paintTiles(QPainter& painter, const BoardSpace& space, const Grid& grid, int frame) {
    const ThemeScope scope(m_theme);
    m_tiles.setSide(space.side);
    m_tiles.paint(painter, grid, space.cells, frame);
    paintInside(painter, space, [&] { m_art->paintTallTiles(painter, space, grid, frame); });
}

void LevelPainter::paintObjects(QPainter& painter, const BoardSpace& space, int tick) {
    const ThemeScope scope(m_theme);
    paintInside(painter, space, [&] { m_art->paintObjects(painter, space, tick); });
}

QImage LevelPainter::picture(const QRect& cells, int side) {
    const ThemeScope scope(m_theme);
    QImage image(cells.size() * side, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    painter.translate(-cells.topLeft() * side);
    paintBackdrop(painter, {side, cells});
    if (const auto paintStart = artOf(gameOf(m_level)).paintStart; paintStart != nullptr)
        paintStart(painter, {side, cells}, m_level, m_tiles);
    else
        paintTiles(painter, {side, cells}, m_level.grid);
    paintObjects(painter, {side, cells});
    painter.end();
    return image;
}

QImage overview(const Level& level, QSize box, bool secrets) {
    if (level.grid.size().isEmpty())
        return {};
    LevelPainter painter(level);
    return fittedPicture(painter, level.grid.rect(), box, secrets);
}

QImage thumbnail(const Level& level, QSize box, bool secrets) {
    if (level.grid.size().isEmpty())
        return {};
    if (const auto cover = artOf(gameOf(level)).cover; cover != nullptr && !secrets) {
        const ThemeScope scope(SpriteTheme::of(themeOf(level)));
        return cover(level, box);
    }
    LevelPainter painter(level);
    const std::optional<QPoint> focus = painter.art().focus(level.grid);
    return fittedPicture(painter, focus ? cellsOnCard(level.grid.size(), *focus) : level.grid.rect(), box, secrets);
}

} // namespace lc
