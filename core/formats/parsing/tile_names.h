#pragma once

#include "core/level/game.h"

#include <QHash>

namespace lc::formats {

/// Knows a game's tiles by name, however the name was typed.
class TileNames {
public:
    explicit TileNames(const Game& game) : m_game(game) {}

    /// The error names the nearest known tile.
    Result<Tile> find(const QString& typed);

private:
    const Game& m_game;
    QHash<QString, Tile> m_seen;
};

} // namespace lc::formats
