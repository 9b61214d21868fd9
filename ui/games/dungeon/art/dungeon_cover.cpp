#include "ui/games/dungeon/art/dungeon_cover.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/dungeon/rules/known_map.h"
#include "ui/art/avatars.h"
#include "ui/art/board_painter.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::dungeon {

QImage coverOf(const Level& level, QSize box) {
    constexpr int side = 16;
    constexpr QPoint middle(balance::sight + 1, balance::sight - 1);
    Grid seen({2 * middle.x() + 1, 2 * middle.y() + 1}, Wall);
    // A draft with no start shows the hero in the dark.
    if (const qsizetype start = level.grid.tiles().indexOf(Start); start >= 0) {
        const QPoint corner = level.grid.cellAt(static_cast<int>(start)) - middle;
        for (int index = 0; index < seen.cellCount(); ++index) {
            const QPoint cell = seen.cellAt(index);
            if (level.grid.contains(corner + cell) && KnownMap::reaches(cell - middle))
                seen.set(index, level.grid.at(corner + cell));
        }
    }
    seen.set(middle, Empty);

    BoardPainter tiles(game(), side);
    tiles.setOpacity(Trap, 0);
    tiles.setSprite(Stalker, "dungeon-stalker-asleep");
    QImage image = tiles.paint(seen, seen.rect()).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    QRadialGradient light(QRectF(image.rect()).center(), balance::sight * side);
    light.setStops({{0, withAlpha(art_colours::orange, 0.3)},
                    {0.55, withAlpha(art_colours::orange, 0.08)},
                    {0.75, withAlpha(art_colours::ink, 0.4)},
                    {1, art_colours::ink}});
    painter.fillRect(image.rect(), light);
    painter.drawImage(middle * side, sprite(avatarSprite({})));
    painter.end();
    return scaledCrisply(image, image.size().scaled(box, Qt::KeepAspectRatio));
}

} // namespace lc::dungeon
