#pragma once

#include "core/level/level.h"

namespace lc::formats {

/// The map property that holds, as JSON, the keys which have no property of their own.
constexpr auto otherKeysProperty = "otherKeys";

/// How many of its game's tiles a level's tileset has: the palette of its rules.
int tilesetSize(const Level& level);
/// A Tiled map with an embedded tileset, whose picture is the named file. Where things can stand on floors, they have
/// a layer of their own.
QByteArray tiledJson(const Level& level, const QString& tilesetFileName);
QByteArray tiledXml(const Level& level, const QString& tilesetFileName);

} // namespace lc::formats
