#pragma once

#include "core/games/dungeon/rooms.h"

namespace lc::dungeon {

/// Rooms that can be walked between once one passage, the entrance, is open.
struct Zone {
    /// Places in RoomLayout::rooms, nearest to the entrance first.
    QList<int> rooms;
    /// Turned so that it leads into this zone, from an earlier one. The first zone has none.
    std::optional<Passage> entrance;
};

struct Zones {
    /// In the order in which they open. The first begins with the hero's room, and the last is the boss's room alone.
    QList<Zone> inOrder;
    /// By room: its place in `inOrder`.
    QList<int> ofRoom;
};

/// Cuts the tree of rooms into that many zones of about equal size, and the boss's. There must be a room for each.
Zones splitIntoZones(const RoomLayout& layout, int count, Random& random);

} // namespace lc::dungeon
