#pragma once

#include "core/formats/writing.h"

namespace lc::formats {

/// Writes a Tiled map, and the picture of its tileset as NAME-tiles.png. A file of that name is never replaced: if it
/// is the same picture it is used, and otherwise ours gets a number.
Status saveMapAndTileset(const QString& path, const Level& level, Format format, WriteOptions options);

} // namespace lc::formats
