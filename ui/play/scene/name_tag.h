#pragma once

#include <QFont>
#include <QPixmap>

namespace lc {

/// Plain text with a dark outline, cut short to the width. Cached.
QPixmap nameTag(const QString& name, const QFont& font, const QColor& colour, int width);

} // namespace lc
