#include "ui/games/dungeon/sprite_drawing.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace lc::dungeon {

qreal pulse(qreal age, qreal lasts) {
    return age < 0 || age > lasts || isMotionReduced() ? 0 : std::sin(age / lasts * std::numbers::pi);
}

QColor unlitTint() {
    return withAlpha(art_colours::floor, 0.55);
}

void drawTinted(QPainter& painter, QPoint corner, const QPixmap& picture, const QColor& tint) {
    if (tint.alpha() == 0) {
        painter.drawPixmap(corner, picture);
        return;
    }
    const QString key = QString::number(picture.cacheKey()) + '~' + QString::number(tint.rgba());
    QPixmap tinted;
    if (!QPixmapCache::find(key, &tinted)) {
        tinted = picture;
        QPainter over(&tinted);
        over.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        over.fillRect(tinted.rect(), tint);
        over.end();
        QPixmapCache::insert(key, tinted);
    }
    painter.drawPixmap(corner, tinted);
}

} // namespace lc::dungeon
