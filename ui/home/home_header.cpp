#include "ui/home/home_header.h"

#include "core/games/games.h"
#include "ui/art/board_painter.h"
#include "ui/art/emblems.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"

#include <QPainter>
#include <QPainterPath>

namespace lc {
namespace {

constexpr int rows = 2;
constexpr int radius = 12;
constexpr QPoint heroCell(1, 0);

/// A way from the hero to the exit that meets one of everything, over a wall.
Grid corridor(const Game& game, int length) {
    const QStringList sights{"coin",
                             "coin",
                             "coin",
                             "",
                             "enemyVertical",
                             "",
                             "vent",
                             "wall",
                             "vent",
                             "",
                             "hazard",
                             "coin",
                             "",
                             "movingHazardVertical",
                             "",
                             "coin",
                             "coin",
                             "",
                             "movingFireVertical",
                             ""};
    Grid grid({length, rows});
    for (int x = 0; x < length; ++x) {
        const QString sight = x == length - 3 ? "exit" : x > 2 && x < length - 4 ? sights[(x - 3) % sights.size()] : "";
        grid.set({x, 0}, game.schema->tileNamed(sight).value_or(emptyTile));
        grid.set({x, 1}, game.schema->tileNamed("wall").value_or(emptyTile));
    }
    return grid;
}

} // namespace

void HomeHeader::setAvatar(const QString& avatar) {
    m_avatar = avatar;
    update();
}

void HomeHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), radius, arcade::ink);
    if (!m_hasCorridor)
        return;
    const qreal ratio = devicePixelRatioF();
    const int side = qRound(corridorHeight * ratio / rows);
    const Grid grid = corridor(defaultGame(), qRound(width() * ratio) / side + 1);
    QImage strip = BoardPainter(defaultGame(), side).paint(grid, grid.rect());
    QPainter(&strip).drawImage(heroCell * side, scaledCrisply(sprite(avatarSprite(m_avatar, "right")), {side, side}));

    const qreal top = qRound(height() * ratio - strip.height()) / ratio;
    QBrush tiles(strip);
    tiles.setTransform(QTransform::fromTranslate(0, top).scale(1 / ratio, 1 / ratio));
    QPainterPath outline;
    outline.addRoundedRect(rect(), radius, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRectF(0, top, width(), height() - top));
    painter.fillPath(outline, tiles);
}

} // namespace lc
