#pragma once

#include <QImage>

namespace lc {

/// A PNG of an opaque RGB32 picture that is made of repeated tiles; empty if there is not enough memory.
///
/// QImageWriter tries every filter on every row, which cannot be turned off. Unfiltered, the repeats are found just as
/// well: a maze of 511 × 511 tiles at 8 pixels each takes 0.55 times the CPU time, and the file is 8% smaller.
QByteArray pngOfTiles(const QImage& picture);

} // namespace lc
