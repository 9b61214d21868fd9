#include "ui/play/scene/name_tag.h"

#include "ui/art/sprites.h"

#include <QPainter>
#include <QPixmapCache>

namespace lc {

QPixmap nameTag(const QString& name, const QFont& font, const QColor& colour, int width) {
    const QString key = QString("name-tag/%1/%2/%3/").arg(font.pixelSize()).arg(colour.rgb()).arg(width) + name;
    QPixmap tag;
    if (QPixmapCache::find(key, &tag))
        return tag;
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(name, Qt::ElideRight, width);
    const int edge = std::max(1, font.pixelSize() / 9);
    tag = QPixmap(metrics.horizontalAdvance(text) + 2 * edge + 2, metrics.height() + 2 * edge);
    tag.fill(Qt::transparent);
    QPainter painter(&tag);
    painter.setFont(font);
    painter.setPen(art_colours::ink);
    for (int x = -edge; x <= edge; ++x) {
        for (int y = -edge; y <= edge; ++y)
            painter.drawText(tag.rect().translated(x, y), Qt::AlignCenter, text);
    }
    painter.setPen(colour);
    painter.drawText(tag.rect(), Qt::AlignCenter, text);
    painter.end();
    QPixmapCache::insert(key, tag);
    return tag;
}

} // namespace lc
