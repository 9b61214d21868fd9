#pragma once

#include "core/level/level.h"

namespace lc::formats {

/// The map property that holds, as JSON, the keys which have no property of their own.
constexpr auto otherKeysProperty = "otherKeys";

/// A Tiled map with one layer and an embedded tileset, whose picture is the named file.
QByteArray tiledJson(const Level& level, const QString& tilesetFileName);
QByteArray tiledXml(const Level& level, const QString& tilesetFileName);

} // namespace lc::formats
