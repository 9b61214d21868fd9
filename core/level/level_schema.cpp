#include "core/level/level_schema.h"

namespace lc {

QJsonObject LevelSchema::defaultProperties(const Grid& grid) const {
    QStringList warnings;
    return readKeys({}, grid, warnings).valueOr({});
}

std::optional<Tile> LevelSchema::tileNamed(const QString& id) const {
    const QList<TileKind>& kinds = tiles();
    for (int index = 0; index < kinds.size(); ++index) {
        if (kinds[index].id == id)
            return static_cast<Tile>(index);
    }
    return std::nullopt;
}

Tile LevelSchema::turned(Tile tile) const {
    const QString& other = tiles()[tile].turnsInto;
    return other.isEmpty() ? tile : tileNamed(other).value_or(tile);
}

int LevelSchema::movingThings(const Grid& grid) const {
    const QList<TileKind>& kinds = tiles();
    return static_cast<int>(std::count_if(grid.tiles().begin(), grid.tiles().end(),
                                          [&](Tile tile) { return kinds[tile].is(TileKind::Moving); }));
}

} // namespace lc
