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

QList<QPoint> LevelSchema::cellsWith(const Grid& grid, Tile part) const {
    const QList<TileKind>& kinds = tiles();
    std::array<bool, 256> holdsPart{};
    for (int tile = 0; tile < kinds.size(); ++tile)
        holdsPart[tile] =
            tile == part || (kinds[tile].isStacked() && (kinds[tile].thing == part || kinds[tile].floor == part));
    QList<QPoint> cells;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (holdsPart[grid.at(index)])
            cells.append(grid.cellAt(index));
    }
    return cells;
}

Tile LevelSchema::transformed(Tile tile, TileTransform transform) const {
    const auto turned = [&](Tile from) { return tileNamed(tiles()[from].turnsInto).value_or(from); };
    switch (transform) {
    case TileTransform::FlipHorizontal:
        return tileNamed(tiles()[tile].flipsHorizontallyInto).value_or(tile);
    case TileTransform::FlipVertical:
        return tileNamed(tiles()[tile].flipsVerticallyInto).value_or(tile);
    case TileTransform::RotateRight:
        return turned(tile);
    case TileTransform::RotateLeft:
        return turned(turned(turned(tile)));
    }
    return tile;
}

int LevelSchema::rulesNeeded(const Grid& grid) const {
    // The editor asks after every stroke, so the grid is read only if some tile could raise the number.
    return newestRulesOf(tiles()) == 1 ? 1 : rulesNeededBy(tiles(), grid.tiles());
}

int LevelSchema::movingThings(const Grid& grid) const {
    const QList<TileKind>& kinds = tiles();
    return static_cast<int>(std::count_if(grid.tiles().begin(), grid.tiles().end(),
                                          [&](Tile tile) { return kinds[tile].is(TileTraits::Moving); }));
}

} // namespace lc
