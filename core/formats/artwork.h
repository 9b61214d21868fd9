#pragma once

#include "core/level/game.h"

namespace lc {

/// The pictures that some formats hold. ui/pictures draws them.
class Artwork {
public:
    /// The side of a tile's sprite, in pixels.
    static constexpr int tileSide = 16;

    virtual ~Artwork() = default;

    /// The level as a PNG. The caller has checked the size against the limit.
    virtual Result<QByteArray> picture(const Level& level, int tileSize) const = 0;
    /// A PNG of the game's first tiles in one row, in the order of LevelSchema::tiles.
    virtual Result<QByteArray> tileset(const Game& game, int count) const = 0;
    /// The sprites of a page that plays those games, with the named built-in themes or else all of them.
    virtual QJsonObject pageAssets(const QList<const Game*>& games, const std::optional<QStringList>& themes) const = 0;
};

} // namespace lc
