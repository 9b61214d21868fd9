#pragma once

#include <QColor>
#include <QImage>
#include <QMap>
#include <QStringList>

/// The pixel art in resources/sprites. Safe to use from any thread, with or without a display.
namespace lc {

/// The colours of the art, for what is drawn around it.
namespace art_colours {
constexpr QColor ink(0x10, 0x0c, 0x1e);
constexpr QColor floor(0x23, 0x25, 0x3f);
constexpr QColor brick(0x4f, 0x54, 0x8f);
constexpr QColor pale(0xa5, 0xb0, 0xe4);
constexpr QColor white(0xff, 0xf9, 0xee);
constexpr QColor gold(0xff, 0xd2, 0x3f);
constexpr QColor orange(0xff, 0x8c, 0x2e);
constexpr QColor red(0xf2, 0x46, 0x4f);
constexpr QColor green(0x68, 0xe3, 0x5f);
constexpr QColor teal(0x55, 0xf0, 0xde);
constexpr QColor blue(0x4f, 0xa3, 0xff);
} // namespace art_colours

/// The frames of sprites, by name.
using SpriteFrames = QMap<QString, QList<QImage>>;

/// Those of palette.txt, in its order.
QList<QColor> paletteColours();
QStringList spriteNames();
/// 0 for a name that is not a sprite.
int frameCount(const QString& name);
/// With no theme.
QList<QImage> plainFrames(const QString& name);
/// In this thread's theme, if a ThemeScope has set one. Frames wrap round. The text of an uploaded avatar counts as a
/// name. Any other name gives a null image.
QImage sprite(const QString& name, int frame = 0);
/// Scales pixel art to any size with hard edges and even pixels.
QImage scaledCrisply(const QImage& image, QSize size);

/// `share` of `top` over `bottom`.
QColor mixed(const QColor& bottom, const QColor& top, qreal share);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace lc
