#include "ui/games/platformer/art/sprite_cache.h"

#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::platformer {
namespace {

constexpr qsizetype mostCachedBytes = qsizetype{32} * 1024 * 1024;
constexpr int widestCached = 640;

} // namespace

int dotAt(int side) {
    return std::max(1, (side + dotsPerTile / 2 - 1) / dotsPerTile);
}

void SpriteCache::paint(QPainter& painter, const QString& name, int frame, const QRect& box, bool mirrored) {
    // Dots this large look even without blending, and a copy would fill the memory.
    if (box.width() > widestCached) {
        painter.drawImage(box, sprite(name, frame).mirrored(mirrored, false));
        return;
    }
    if (m_bytes > mostCachedBytes) {
        m_pictures.clear();
        m_bytes = 0;
    }
    QImage& picture = m_pictures[{name, frame % std::max(1, frameCount(name)), box.size(), mirrored}];
    if (picture.isNull()) {
        picture = scaledCrisply(sprite(name, frame).mirrored(mirrored, false), box.size());
        m_bytes += picture.sizeInBytes();
    }
    painter.drawImage(box.topLeft(), picture);
}

void SpriteCache::paintStanding(QPainter& painter, const QString& name, int frame, QPoint foot, int side,
                                bool mirrored) {
    const QSize size = sprite(name).size() * side / dotsPerTile;
    paint(painter, name, frame, {foot - QPoint(size.width() / 2, size.height()), size}, mirrored);
}

} // namespace lc::platformer
