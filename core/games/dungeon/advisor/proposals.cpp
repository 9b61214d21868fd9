#include "core/games/dungeon/advisor/proposals.h"

#include "core/games/dungeon/advisor/edit_sites.h"
#include "core/games/dungeon/solver/reasons.h"

#include <QSet>

namespace lc::dungeon {
namespace {

/// One of each list in turn, so that the first few that work differ in kind.
QList<Edit> interleaved(const QList<QList<Edit>>& kinds) {
    QList<Edit> edits;
    for (int place = 0; place < mostEditsOfAKind; ++place) {
        for (const QList<Edit>& kind : kinds)
            edits += kind.mid(place, 1);
    }
    return edits;
}

QList<CellChange> changesTo(const QList<QPoint>& cells, Tile tile) {
    QList<CellChange> changes;
    for (const QPoint cell : cells)
        changes.append({cell, tile});
    return changes;
}

/// One edit for each of the first cells.
QList<Edit> eachOf(const QList<QPoint>& cells, Tile tile, const QString& title, int cost) {
    QList<Edit> edits;
    for (const QPoint cell : cells.mid(0, mostEditsOfAKind))
        edits.append(Edit{.title = title, .cells = changesTo({cell}, tile), .cost = cost});
    return edits;
}

/// For a level that has no start or no boss, or more than one.
QList<Edit> draftRepairs(const Level& level) {
    const QList<QPoint> starts = level.grid.find(Start);
    const QList<QPoint> bosses = level.grid.find(Boss);
    if (starts.isEmpty()) {
        const QList<QPoint> floor = level.grid.find(Empty);
        const QList<QPoint> places = floor.mid(0, 1) + floor.mid(floor.size() / 2, 1) + floor.mid(floor.size() - 1);
        return eachOf(places, Start, DungeonStrings::tr("Put the start here"), 0);
    }
    if (starts.size() > 1)
        return {
            Edit{.title = DungeonStrings::tr("Keep only the first start"), .cells = changesTo(starts.mid(1), Empty)}};
    if (bosses.size() > 1)
        return {
            Edit{.title = DungeonStrings::tr("Keep only the first dragon"), .cells = changesTo(bosses.mid(1), Empty)}};
    if (!bosses.isEmpty())
        return {};
    const QList<QPoint> floor = EditSites(level).floor(true);
    return eachOf(floor.mid(floor.size() - 1), Boss, DungeonStrings::tr("Put the dragon here"), 0);
}

QList<Edit> giftsAt(const QList<QPoint>& cell) {
    return eachOf(cell, Weapon, DungeonStrings::tr("Add a weapon here"), 2) +
           eachOf(cell, Armour, DungeonStrings::tr("Add armour here"), 2) +
           eachOf(cell, Potion, DungeonStrings::tr("Add a potion here"), 1);
}

/// For what stands on the way to the boss, and for the cells that a verdict points at.
QList<Edit> clearingsOf(const EditSites& sites, const QList<QPoint>& cells) {
    const Board& board = sites.run().board();
    const QList<QPoint> gift = sites.giftCell();
    const QHash<int, QList<QPoint>> doors = sites.doors();
    QList<Edit> edits;
    QSet<int> met;
    bool hasSwitch = false;
    for (const QPoint point : cells) {
        const int cell = board.cellOf(point);
        const Tile tile = board.at(cell);
        const int first = isLock(tile) ? board.things()[board.thingAt(cell)] : cell;
        if (edits.size() > 2 * qsizetype{mostEditsOfAKind} || met.contains(first))
            continue;
        met.insert(first);
        if (isLock(tile)) {
            edits += eachOf(gift, static_cast<Tile>(KeyRed + colourOf(tile)), DungeonStrings::tr("Add a key here"), 0);
            edits.append(Edit{.title = DungeonStrings::tr("Unlock this door"),
                              .cells = changesTo(doors[board.thingAt(cell)], Door),
                              .cost = 3});
        } else if (isBlock(tile)) {
            if (tile == BlockUp && !std::exchange(hasSwitch, true))
                edits += eachOf(gift, Switch, DungeonStrings::tr("Add a switch here"), 0);
            edits += eachOf({point}, Empty, DungeonStrings::tr("Remove this block"), 3);
        } else if (tile == Trap) {
            edits += eachOf({point}, Empty, DungeonStrings::tr("Remove this trap"), 3);
        } else if (tile == Portal || tile == Switch) {
            edits += eachOf({point}, Empty,
                            tile == Portal ? DungeonStrings::tr("Remove this portal")
                                           : DungeonStrings::tr("Remove this switch"),
                            4);
        } else if (isEnemy(tile) && tile != Boss) {
            if (tile != Monster1)
                edits += eachOf({point}, tile == Monster3 ? Monster2 : Monster1,
                                DungeonStrings::tr("Put a weaker monster here"), 1);
            edits += eachOf({point}, Empty, DungeonStrings::tr("Remove this monster"), 3);
        }
    }
    return edits;
}

QList<QPoint> wayToBoss(const EditSites& sites) {
    QList<QPoint> way;
    for (const int cell : leastBarredWay(sites.run()))
        way.append(sites.run().board().pointOf(cell));
    return way;
}

QList<Edit> extraMonsters(const EditSites& sites) {
    const QList<QPoint> floor = sites.floor(false);
    const QList<QPoint> cell = floor.mid(floor.size() - 1);
    const QString title = DungeonStrings::tr("Add a monster here, for its experience");
    return eachOf(cell, Monster2, title, 3) + eachOf(cell, Monster1, title, 3);
}

} // namespace

QList<Edit> repairsFor(const Level& level, const Solution& verdict) {
    if (level.grid.tiles().count(Start) != 1 || level.grid.tiles().count(Boss) != 1)
        return draftRepairs(level);
    const EditSites sites(level);
    const QList<QPoint> way = wayToBoss(sites);
    QList<QPoint> walls = way;
    walls.removeIf([&](QPoint cell) { return level.grid.at(cell) != Wall; });
    if (!walls.isEmpty())
        return {Edit{.title = DungeonStrings::tr("Open the wall here"), .cells = changesTo(walls, Empty)}};

    const QList<Edit> clearings = clearingsOf(sites, verdict.cells + way);
    // A verdict that points at doors, blocks or portals is not about strength.
    if (std::ranges::any_of(verdict.cells,
                            [&](QPoint cell) { return !isEnemy(level.grid.at(cell)) && level.grid.at(cell) != Trap; }))
        return clearings;
    const QList<Edit> gifts = giftsAt(sites.giftCell());
    const bool blamesGuard = !verdict.cells.isEmpty() && level.grid.at(verdict.cells.first()) != Boss;
    return (blamesGuard ? clearings + gifts : gifts + clearings) + extraMonsters(sites);
}

QList<Edit> harderEditsFor(const Level& level, const QList<Waypoint>& route) {
    const Grid& grid = level.grid;
    const EditSites sites(level);
    const QList<QPoint> passages = sites.passagesOn(route);
    QList<Edit> locks;
    for (const Tile key : {KeyRed, KeyBlue, KeyGreen}) {
        if (!locks.isEmpty() || grid.tiles().contains(key) ||
            grid.tiles().contains(static_cast<Tile>(DoorRed + colourOf(key))))
            continue;
        for (const QPoint passage : passages.mid(0, 3)) {
            Level shut = level;
            shut.grid.set(passage, Wall);
            if (const QList<QPoint> floor = EditSites(shut).floor(true); !floor.isEmpty()) {
                locks.append(Edit{.title = DungeonStrings::tr("Lock this passage, and put its key far off"),
                                  .cells = {{passage, static_cast<Tile>(DoorRed + colourOf(key))}, {floor.last(), key}},
                                  .cost = 2});
            }
        }
    }
    const auto holding = [&](Tile tile) {
        return EditSites::cellsOn(route, [&](QPoint cell) { return grid.at(cell) == tile; });
    };
    const QString stronger = DungeonStrings::tr("Put a stronger monster here");
    const QString guard = DungeonStrings::tr("Guard this passage");
    return interleaved({eachOf(grid.find(Potion), Empty, DungeonStrings::tr("Remove this potion"), 1).mid(0, 2),
                        eachOf(passages, Trap, DungeonStrings::tr("Hide a trap here"), 1),
                        eachOf(grid.find(Armour), Empty, DungeonStrings::tr("Remove this armour"), 2).mid(0, 1),
                        eachOf(grid.find(Weapon), Empty, DungeonStrings::tr("Remove this weapon"), 2).mid(0, 1),
                        eachOf(passages, Monster3, guard, 1), locks, eachOf(holding(Monster2), Monster3, stronger, 1),
                        eachOf(holding(Monster1), Monster2, stronger, 1), eachOf(passages, Monster2, guard, 1),
                        eachOf(holding(Empty), Wall, DungeonStrings::tr("Add a wall here"), 3)});
}

QList<Edit> easierEditsFor(const Level& level, const QList<Waypoint>& route) {
    const EditSites sites(level);
    const QList<QPoint> met = EditSites::cellsOn(
        route, [&](QPoint cell) { return isLock(level.grid.at(cell)) || level.grid.at(cell) == Trap; });
    return interleaved({giftsAt(sites.giftCell()), clearingsOf(sites, wayToBoss(sites) + met), extraMonsters(sites)});
}

QList<Piece> piecesOf(const Level& level) {
    const EditSites sites(level);
    const Board& board = sites.run().board();
    const QHash<int, QList<QPoint>> doors = sites.doors();
    Reach reach(sites.run());
    reach.spreadPastObstacles();
    QList<Piece> pieces;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const Tile tile = board.at(cell);
        if (tile == Empty || tile == Wall || tile == Door || tile == Boss ||
            (isLock(tile) && board.things()[board.thingAt(cell)] != cell))
            continue;
        const QPoint point = board.pointOf(cell);
        // A player who does not know the dice needs more help than the solver does, and walks into more.
        const bool isForPlayers =
            tile == Potion || isGear(tile) || tile == Chest || tile == Shrine || tile == Trap || tile == Stalker;
        pieces.append(
            Piece{.cell = point,
                  .removal = {.cells = changesTo(isLock(tile) ? doors[board.thingAt(cell)] : QList{point}, Empty)},
                  .canBeIdle = !isForPlayers || !reach.hasMet(cell)});
    }
    return pieces;
}

} // namespace lc::dungeon
