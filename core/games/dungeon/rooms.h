#pragma once

#include "core/engine/random.h"
#include "core/level/grid.h"

namespace lc::dungeon {

/// Walls, floor and doors, with nothing in them yet.
struct RoomLayout {
    Grid grid;
    /// Their floors. The first is the boss's.
    QList<QRect> rooms;
    /// For each passage but the boss's, where a guard may stand: the end without the door.
    QList<QPoint> guardCells;
};

/// Carves the boss's room, then branches from the room beyond its door. The proportion of floor is not guaranteed.
RoomLayout carveRooms(QSize size, Random& random);

} // namespace lc::dungeon
