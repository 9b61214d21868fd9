#pragma once

#include "core/level/game.h"

#include <QHash>

namespace lc::formats {

/// However the name was typed. A thing on a floor is THING+FLOOR.
std::optional<Tile> tileByName(const Game& game, const QString& typed);
/// Those of the palette.
QStringList tileNamesOf(const Game& game);

/// Looks up the many names of a grid, each only once.
class TileNames {
public:
    explicit TileNames(const Game& game) : m_game(game) {}

    /// The error names the nearest known tile, or what is wrong with a pair.
    Result<Tile> find(const QString& typed);

private:
    const Game& m_game;
    QHash<QString, Tile> m_seen;
};

} // namespace lc::formats
