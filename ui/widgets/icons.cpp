#include "ui/widgets/icons.h"

#include "ui/art/sprites.h"
#include "ui/widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <functional>

namespace lc {
namespace {

/// An icon that is drawn when it is wanted, so that it follows the theme and the screen's scale.
class DrawnIcon final : public QIconEngine {
public:
    using Drawing = std::function<QPixmap(QSize, QIcon::Mode)>;

    explicit DrawnIcon(Drawing drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_drawing); }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return size.isEmpty() ? QPixmap() : m_drawing(size, mode);
    }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    Drawing m_drawing;
};

QPixmap clearPixmap(QSize size) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

QPixmap lineIconPixmap(const QString& name, QSize size, const QColor& colour) {
    const QString key = QString("icon %1 %2 %3 %4").arg(name, colour.name()).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = clearPixmap(size);
    QFile file(":/icons/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly)) {
        QSvgRenderer renderer(file.readAll().replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&pixmap);
        renderer.render(&painter);
    } else {
        qWarning("There is no icon %s.", qPrintable(name));
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new DrawnIcon([=](QSize size, QIcon::Mode mode) {
        const QColor usual = colour.isValid() ? colour : mode == QIcon::Selected ? theme().onAccent : theme().text;
        return lineIconPixmap(name, size, mode == QIcon::Disabled ? mixed(theme().window, theme().text, 0.32) : usual);
    }));
}

QIcon spriteIcon(const QString& name) {
    return pixelIcon(sprite(name));
}

QIcon pixelIcon(const QImage& art) {
    return QIcon(new DrawnIcon([=](QSize size, QIcon::Mode mode) {
        QPixmap pixmap = clearPixmap(size);
        QPainter painter(&pixmap);
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        drawPixelArt(painter, pixmap.rect(), art);
        painter.end();
        return pixmap;
    }));
}

void drawPixelArt(QPainter& painter, const QRectF& rect, const QImage& art) {
    if (art.isNull())
        return;
    const qreal ratio = std::abs(painter.deviceTransform().m11());
    QImage scaled = scaledCrisply(art, art.size().scaled((rect.size() * ratio).toSize(), Qt::KeepAspectRatio));
    scaled.setDevicePixelRatio(ratio);
    const QSizeF size = scaled.deviceIndependentSize();
    painter.drawImage(rect.center() - QPointF(size.width(), size.height()) / 2, scaled);
}

PixelLabel::PixelLabel(const QImage& art, int scale, QWidget* parent) : QWidget(parent), m_scale(scale) {
    setArt(art);
}

void PixelLabel::setArt(const QImage& art) {
    m_art = art;
    setFixedSize(art.size() * m_scale);
    update();
}

void PixelLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawPixelArt(painter, rect(), m_art);
}

} // namespace lc
