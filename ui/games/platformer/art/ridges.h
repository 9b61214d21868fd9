#pragma once

#include <QColor>
#include <QList>
#include <QRect>

namespace lc::platformer {

/// One layer of a far landscape, in dots above the horizon. It is kept as rectangles of flat colour, which are cheap
/// to draw at any scale and take the colour of any sky.
struct Ridge {
    /// It repeats after so many dots.
    static constexpr int period = 512;

    QList<QRect> body;
    /// Sunny slopes, snow or windows, in place of the body.
    QList<QRect> lights;
    /// Below this height it is all body.
    int solidHeight = 0;
    QColor tint;
    /// How much of the tint shows through the haze.
    qreal strength = 0;
    /// How far it moves as the camera moves by one.
    qreal parallax = 0;
};

/// From far to near. Empty for `none`.
const QList<Ridge>& ridgesOf(const QString& scenery);

/// A number that looks random and depends on the place alone.
quint32 noiseAt(int x, int y);

} // namespace lc::platformer
