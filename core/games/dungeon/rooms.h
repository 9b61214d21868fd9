#pragma once

#include "core/engine/random.h"
#include "core/level/grid.h"

namespace lc::dungeon {

/// A straight corridor between two rooms, at least two cells long.
struct Passage {
    /// Places in RoomLayout::rooms.
    int from = 0;
    int to = 0;
    /// Its first and last cells, beside `from` and `to`.
    QPoint door;
    QPoint end;
};

/// Walls, floor and doors, with nothing in them yet.
struct RoomLayout {
    Grid grid;
    /// Their floors. The first is the boss's.
    QList<QRect> rooms;
    /// For each passage but the boss's, where a guard may stand: the end without the door.
    QList<QPoint> guardCells;
    /// First the one that led to each room after the boss's, which make a tree, and then the shortcuts.
    QList<Passage> passages;

    bool hasEnoughFloor() const;
};

/// Carves the boss's room, then branches from the room beyond its door. The proportion of floor is not guaranteed.
RoomLayout carveRooms(QSize size, Random& random);

} // namespace lc::dungeon
