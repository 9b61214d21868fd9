#pragma once

#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/tile_names.h"

#include <QJsonArray>

#include <map>

namespace lc::formats {

/// Turns the tile numbers of a Tiled map into a game's tiles, by their type or class. A tileset is read only when one
/// of its tiles is used.
class TiledTilesets {
public:
    /// Tilesets in files of their own are looked for from `folder`.
    TiledTilesets(const QJsonArray& tilesets, const Game& game, QString folder, ReadBudget& budget);

    /// `number` is without its flip flags, and not 0.
    Result<Tile> find(int number);

private:
    using Types = QHash<int, QString>;
    struct Tileset {
        QJsonObject entry;
        std::optional<Types> types;
    };

    Result<Types> typesInFile(const QString& source);

    /// By the number of their first tile.
    std::map<int, Tileset> m_tilesets;
    TileNames m_names;
    QString m_folder;
    ReadBudget& m_budget;
};

} // namespace lc::formats
