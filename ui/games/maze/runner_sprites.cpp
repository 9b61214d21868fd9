#include "ui/games/maze/runner_sprites.h"

#include "ui/art/avatars.h"
#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/maze/art/maze_theme.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

#include <cmath>

namespace lc::race {

int spriteSide(qreal cellSide) {
    return std::max(16, qRound(cellSide * 16 / ThemeTiles::artSide));
}

void paintSprite(QPainter& painter, const QString& name, int frame, QPointF centre, int side, bool mirrored) {
    painter.drawPixmap((centre - QPointF(side, side) / 2).toPoint(), spritePixmap(name, frame, side, mirrored));
}

void paintRunner(QPainter& painter, const RunnerSprite& runner, QPointF centre, int side, qreal now) {
    const bool isSideways = std::abs(runner.heading.x()) > std::abs(runner.heading.y());
    const QString pose = isSideways ? "right" : runner.heading.y() < 0 ? "up" : "down";
    const QString name = runner.spriteName.isEmpty() ? avatarSprite(runner.avatar, pose) : runner.spriteName;
    const QPointF pixel(0, side / 16.0);
    if (runner.isOwn) {
        QRadialGradient glow(centre, side * 1.1);
        glow.setColorAt(0.25, withAlpha(art_colours::gold, 0.5));
        glow.setColorAt(1, withAlpha(art_colours::gold, 0));
        painter.fillRect(QRectF(centre, centre).adjusted(-2 * side, -2 * side, 2 * side, 2 * side), glow);
        paintSprite(painter, "race-maze-ring", 0, centre + pixel * 4, side);
    }
    paintSprite(painter, name, runner.isMoving ? static_cast<int>(now * 9) % 2 : 0, centre - pixel * 2, side,
                isSideways && runner.heading.x() < 0);
    if (runner.isCrowned)
        paintSprite(painter, "race-maze-crown", 0, centre - pixel * 11, side * 5 / 8);
    if (runner.isOwn) {
        const qreal bob = isMotionReduced() ? 0 : std::abs(std::sin(now * 5)) * 2.5;
        paintSprite(painter, "race-maze-arrow", 0, centre - pixel * ((runner.isCrowned ? 20 : 16) + bob), side);
    }
}

} // namespace lc::race
