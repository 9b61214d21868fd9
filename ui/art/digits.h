#pragma once

#include <QImage>

namespace lc {

/// Digits and `:/+-` in the pixel font, unscaled. Other characters are gaps.
QImage digitsImage(const QString& figures, const QColor& colour);

} // namespace lc
