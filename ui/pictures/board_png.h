#pragma once

#include <QImage>

namespace lc {

/// A PNG of an opaque RGB32 picture that is made of repeated tiles; empty if there is not enough memory.
///
/// QImageWriter tries every filter on every row, which takes most of its time and cannot be turned off. Unfiltered,
/// the repeats are found just as well.
QByteArray pngOfTiles(const QImage& picture);

} // namespace lc
