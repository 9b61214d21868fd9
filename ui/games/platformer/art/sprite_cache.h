#pragma once

#include "ui/art/sprites.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace lc::platformer {

/// A tile of the art is this many dots wide.
constexpr int dotsPerTile = 16;

/// The pixels of one dot, for lines that must be whole pixels wide.
int dotAt(int side);

/// Sprites of any shape, scaled once for each size at which they are drawn. Unlike pixmaps they need no display.
class SpriteCache {
public:
    void paint(QPainter& painter, const QString& name, int frame, const QRect& box, bool mirrored = false);
    /// At the scale of tiles of that side, with the middle of its lower edge at `foot`.
    void paintStanding(QPainter& painter, const QString& name, int frame, QPoint foot, int side, bool mirrored = false);

private:
    struct CachedSprite {
        QString name;
        int frame = 0;
        QSize size;
        bool mirrored = false;

        bool operator==(const CachedSprite&) const = default;
        friend size_t qHash(const CachedSprite& cached, size_t seed) {
            return qHashMulti(seed, cached.name, cached.frame, cached.size.width(), cached.mirrored);
        }
    };

    QHash<CachedSprite, QImage> m_pictures;
    qsizetype m_bytes = 0;
};

} // namespace lc::platformer
