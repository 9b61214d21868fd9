#include "ui/art/digits.h"

#include "ui/art/sprites.h"

#include <QPainter>

namespace lc {

QImage digitsImage(const QString& figures, const QColor& colour) {
    constexpr QLatin1String known("0123456789:/+-");
    const QSize glyph = sprite("digits").size();
    const int advance = glyph.width() + 1;
    QImage image(std::max(1, advance * static_cast<int>(figures.size()) - 1), glyph.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int place = 0; place < figures.size(); ++place) {
        if (const qsizetype frame = known.indexOf(figures[place]); frame >= 0)
            painter.drawImage(place * advance, 0, sprite("digits", static_cast<int>(frame)));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), colour);
    return image;
}

} // namespace lc
