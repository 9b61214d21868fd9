#include "core/level/game_mode.h"

#include "core/level/limits.h"

#include <QCoreApplication>
#include <QtMath>

namespace lc {

Result<QJsonObject> GameMode::readOwnKeys(const QJsonObject& given, const Grid& /*grid*/,
                                          QStringList& /*warnings*/) const {
    return given;
}

QList<Setting> GameMode::settings(const Level& /*level*/) const {
    return {};
}

Level GameMode::withSetting(const Level& level, const QString& /*key*/, const QVariant& /*value*/) const {
    return level;
}

Result<Level> GameMode::startingAt(const Level& level, QPointF place) const {
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    const std::optional<Tile> player = tileNamed("player");
    if (!player || !level.grid.contains(cell) || (level.grid.at(cell) != emptyTile && level.grid.at(cell) != *player))
        return Error{QCoreApplication::translate("GameMode", "Point at an empty cell to start from there.")};
    Level moved = level;
    for (const QPoint old : level.grid.find(*player))
        moved.grid.set(old, emptyTile);
    moved.grid.set(cell, *player);
    return moved;
}

QList<QList<QPointF>> GameMode::reachFrom(const Level& /*level*/, QPointF /*place*/) const {
    return {};
}

QStringList GameMode::badgesOf(const Level& /*level*/, const Replay& /*replay*/) const {
    return {};
}

Level GameMode::blankLevel(Difficulty difficulty, QSize size) const {
    Level level{.mode = id(), .rules = newestRules(), .difficulty = difficulty, .grid = Grid(size)};
    QStringList warnings;
    level.properties = readOwnKeys({}, level.grid, warnings).valueOr({});
    for (const PropertyKind& property : properties())
        level.properties.insert(property.key, property.fallback);
    return level;
}

std::optional<Tile> GameMode::tileNamed(const QString& id) const {
    const QList<TileKind>& kinds = tiles();
    for (int index = 0; index < kinds.size(); ++index) {
        if (kinds[index].id == id)
            return static_cast<Tile>(index);
    }
    return std::nullopt;
}

Tile GameMode::turned(Tile tile) const {
    const QString& other = tiles()[tile].turnsInto;
    return other.isEmpty() ? tile : tileNamed(other).value_or(tile);
}

int GameMode::movingThings(const Grid& grid) const {
    const QList<TileKind>& kinds = tiles();
    return static_cast<int>(std::count_if(grid.tiles().begin(), grid.tiles().end(),
                                          [&](Tile tile) { return kinds[tile].is(TileKind::Moving); }));
}

int GameMode::maxReplayTicks() const {
    return limits::maxReplaySeconds * ticksPerSecond();
}

} // namespace lc
