#pragma once

#include <QIcon>
#include <QWidget>

namespace lc {

/// A line icon from resources/icons, in the colour of the theme's text unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});
/// A sprite that is crisp at any size and scale.
QIcon spriteIcon(const QString& name);
QIcon pixelIcon(const QImage& art);
/// Draws pixel art, crisp, as large as fits in the middle of `rect`.
void drawPixelArt(QPainter& painter, const QRectF& rect, const QImage& art);

/// Shows pixel art at a whole multiple of its size.
class PixelLabel : public QWidget {
public:
    PixelLabel(const QImage& art, int scale, QWidget* parent = nullptr);

    void setArt(const QImage& art);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_art;
    int m_scale;
};

} // namespace lc
