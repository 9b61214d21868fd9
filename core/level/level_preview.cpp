#include "core/level/level_preview.h"

#include <QCoreApplication>
#include <QtMath>

namespace lc {

Result<Level> LevelPreview::startingAt(const Level& level, QPointF place) const {
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    const std::optional<Tile> player = m_schema.tileNamed("player");
    const Tile tile = level.grid.contains(cell) ? level.grid.at(cell) : emptyTile;
    const std::optional<Tile> start = player ? m_schema.stacked(*player, m_schema.groundOf(tile)) : std::nullopt;
    if (!start || !level.grid.contains(cell) || (m_schema.thingOf(tile) != emptyTile && tile != *start))
        return Error{QCoreApplication::translate("LevelPreview", "Point at an empty cell to start from there.")};
    Level moved = level;
    for (const QPoint old : m_schema.cellsWith(level.grid, *player))
        moved.grid.set(old, m_schema.groundOf(level.grid.at(old)));
    moved.grid.set(cell, *start);
    return moved;
}

} // namespace lc
