#include "core/level/level_preview.h"

#include <QCoreApplication>
#include <QtMath>

namespace lc {

Result<Level> LevelPreview::startingAt(const Level& level, QPointF place) const {
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    const std::optional<Tile> player = m_schema.tileNamed("player");
    if (!player || !level.grid.contains(cell) || (level.grid.at(cell) != emptyTile && level.grid.at(cell) != *player))
        return Error{QCoreApplication::translate("LevelPreview", "Point at an empty cell to start from there.")};
    Level moved = level;
    for (const QPoint old : level.grid.find(*player))
        moved.grid.set(old, emptyTile);
    moved.grid.set(cell, *player);
    return moved;
}

} // namespace lc
