#include "core/games/dungeon/vault/zones.h"

namespace lc::dungeon {
namespace {

constexpr int bossRoom = 0;

/// The rooms as seen from one of them, without the shortcuts.
struct RoomTree {
    /// Nearest first.
    QList<int> rooms;
    /// By room: the passage that leads into it.
    QList<Passage> wayIn;
};

RoomTree treeFrom(int root, const RoomLayout& layout) {
    const qsizetype count = layout.rooms.size();
    QList<QList<Passage>> waysOut(count);
    for (const Passage& passage : layout.passages.first(count - 1)) {
        waysOut[passage.from].append(passage);
        waysOut[passage.to].append(Passage{passage.to, passage.from, passage.end, passage.door});
    }
    RoomTree tree{{root}, QList<Passage>(count, Passage{.from = -1})};
    for (qsizetype next = 0; next < tree.rooms.size(); ++next) {
        const int room = tree.rooms[next];
        for (const Passage& passage : waysOut.at(room)) {
            if (passage.to != tree.wayIn[room].from) {
                tree.wayIn[passage.to] = passage;
                tree.rooms.append(passage.to);
            }
        }
    }
    return tree;
}

/// The first room of the branch that comes nearest to one of `parts` equal parts of the rooms still in zone 0.
int branchToCut(const RoomTree& tree, const QList<int>& zoneOfRoom, int parts, Random& random) {
    QList<int> sizes(tree.rooms.size());
    for (auto room = tree.rooms.crbegin(); room != tree.rooms.crend(); ++room) {
        if (zoneOfRoom[*room] != 0)
            continue;
        ++sizes[*room];
        if (const int parent = tree.wayIn[*room].from; parent >= 0)
            sizes[parent] += sizes[*room];
    }
    const int left = sizes[tree.rooms.first()];
    QList<int> branches = tree.rooms.mid(1);
    branches.removeIf([&](int room) { return sizes[room] == 0 || left - sizes[room] < parts - 1; });
    random.shuffle(branches);
    return std::ranges::min(branches, {}, [&](int room) { return std::abs(sizes[room] * parts - left); });
}

} // namespace

Zones splitIntoZones(const RoomLayout& layout, int count, Random& random) {
    const QList<int> fromBoss = treeFrom(bossRoom, layout).rooms;
    // A start in the middle has zones on several sides, so a door is often seen long before its key.
    const int rooms = static_cast<int>(fromBoss.size());
    const RoomTree tree = treeFrom(fromBoss[random.between(std::max(1, rooms / 4), rooms * 2 / 3)], layout);

    Zones zones{QList<Zone>(count + 1), QList<int>(rooms)};
    // From the last to the first, so that each entrance lies in a zone that opens earlier.
    for (int zone = count; zone > 0; --zone) {
        const int first = zone == count ? bossRoom : branchToCut(tree, zones.ofRoom, zone + 1, random);
        zones.inOrder[zone].entrance = tree.wayIn[first];
        zones.ofRoom[first] = zone;
        for (const int room : tree.rooms.mid(1)) {
            if (zones.ofRoom[room] == 0 && zones.ofRoom[tree.wayIn[room].from] == zone)
                zones.ofRoom[room] = zone;
        }
    }
    for (const int room : tree.rooms)
        zones.inOrder[zones.ofRoom[room]].rooms.append(room);
    return zones;
}

} // namespace lc::dungeon
