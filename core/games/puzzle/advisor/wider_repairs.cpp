#include "core/games/puzzle/advisor/wider_repairs.h"

#include "core/games/puzzle/puzzle_game.h"

#include <deque>

namespace lc::puzzle {
namespace {

constexpr int enoughWiderRepairs = 4;
constexpr int mostPairedCells = 48;
constexpr int mostNudgedPieces = 16;
/// The cells within two steps of one.
constexpr int cellsOfNudge = 12;
constexpr int mostCratePlaces = 40;

Edit clearingEdit(const Grid& grid, const QList<CellChange>& changes) {
    if (changes.size() == 1)
        return cellEdit(grid, changes.first().cell, changes.first().tile);
    Edit edit{.title = PuzzleStrings::tr("Clear these %1 cells").arg(changes.size()), .cells = changes};
    for (const auto& [cell, tile] : changes)
        edit.cost += cellEdit(grid, cell, tile).cost;
    return edit;
}

/// Leaves out ever smaller groups of changes for as long as the level can be won without them.
QList<CellChange> withoutNeedlessChanges(RepairTester& tester, QList<CellChange> changes) {
    for (qsizetype group = changes.size() / 2; group > 0; group = group == 1 ? 0 : (group + 1) / 2) {
        for (qsizetype end = changes.size(); end > 0 && !tester.isStopped(); end -= group) {
            QList<CellChange> fewer = changes;
            fewer.remove(std::max<qsizetype>(0, end - group), std::min(group, end));
            if (!fewer.isEmpty() && tester.verdictWith(fewer).isWinnable())
                changes = fewer;
        }
    }
    return changes;
}

/// False unless the level can be won with the changes.
bool testClearing(RepairTester& tester, const QList<CellChange>& changes) {
    if (changes.isEmpty() || !tester.verdictWith(changes).isWinnable())
        return false;
    tester.test(clearingEdit(tester.grid(), withoutNeedlessChanges(tester, changes)));
    return true;
}

/// The cells that `isInTheWay` on a way from the start to an exit that has as few of them as any.
template <typename IsInTheWay>
QList<CellChange> cheapestWay(const Grid& grid, IsInTheWay isInTheWay) {
    const int start = grid.indexOf(game().schema->cellsWith(grid, Start).first());
    std::vector<int> cameFrom(grid.cellCount(), -1);
    std::deque<int> queue{start};
    cameFrom[start] = start;
    while (!queue.empty() && grid.at(queue.front()) != Exit) {
        const int index = queue.front();
        queue.pop_front();
        for (const QPoint side : sideSteps) {
            const QPoint next = grid.cellAt(index) + side;
            if (!grid.contains(next) || cameFrom[grid.indexOf(next)] >= 0)
                continue;
            cameFrom[grid.indexOf(next)] = index;
            queue.insert(isInTheWay(grid.at(next)) ? queue.end() : queue.begin(), grid.indexOf(next));
        }
    }
    QList<CellChange> changes;
    for (int index = queue.empty() ? start : queue.front(); index != start; index = cameFrom[index]) {
        if (isInTheWay(grid.at(index)))
            changes.append({grid.cellAt(index), Empty});
    }
    return changes;
}

} // namespace

void testClearedWay(RepairTester& tester) {
    const auto isBarrier = [](Tile tile) {
        return behaviourOf(tile).solid == Solid::Always || behaviourOf(tile).isDeadly;
    };
    const auto isAnything = [](Tile tile) { return tile != Empty && !isGoal(tile) && !isPickup(tile); };
    if (!testClearing(tester, cheapestWay(tester.grid(), isBarrier)))
        testClearing(tester, cheapestWay(tester.grid(), isAnything));
}

void testMovedCrates(RepairTester& tester, const Solution& verdict) {
    Grid grid = tester.grid();
    QList<CellChange> changes;
    int moved = 0;
    for (Solution now = verdict; !now.cells.isEmpty() && thingOf(grid.at(now.cells.first())) == Crate; ++moved) {
        const QPoint crate = now.cells.first();
        std::optional<Edit> mending;
        for (const QPoint cell : cellsNearest(grid, {crate}).mid(1, mostCratePlaces)) {
            const std::optional<Edit> edit = grid.at(cell) == Empty ? moveEdit(grid, crate, cell) : std::nullopt;
            const Solution next = edit ? tester.verdictWith(changes + edit->cells) : Solution();
            if (next.isWinnable() ||
                (next.reason != now.reason && !next.cells.contains(cell) && now.cells.size() > next.cells.size() &&
                 !next.cells.isEmpty() && thingOf(grid.at(next.cells.first())) == Crate)) {
                mending = edit;
                now = next;
                break;
            }
        }
        if (!mending)
            return;
        changes += mending->cells;
        for (const auto& [cell, tile] : mending->cells)
            grid.set(cell, tile);
    }
    // One crate alone is moved among the other pieces.
    if (moved > 1)
        tester.test({PuzzleStrings::tr("Move these %1 crates").arg(moved), changes, {}, {}, EditCost::adjustsPiece});
}

void testNudgedPieces(RepairTester& tester, const QList<QPoint>& nearestFirst) {
    const Grid& grid = tester.grid();
    QList<QPoint> pieces = nearestFirst;
    pieces.removeIf([&](QPoint cell) { return grid.at(cell) == Empty || grid.at(cell) == Wall; });
    for (const QPoint piece : pieces.mid(0, mostNudgedPieces)) {
        if (tester.isStopped() || tester.found(2) >= enoughWiderRepairs)
            return;
        for (const QPoint cell : cellsNearest(grid, {piece}).mid(1, cellsOfNudge)) {
            const std::optional<Edit> edit = moveEdit(grid, piece, cell);
            if (edit && tester.test(*edit))
                break;
        }
    }
}

void testEmptiedPairs(RepairTester& tester, const QList<QPoint>& nearestFirst) {
    const Grid& grid = tester.grid();
    QList<QPoint> cells = nearestFirst;
    cells.removeIf([&](QPoint cell) { return grid.at(cell) == Empty || thingOf(grid.at(cell)) == Start; });
    for (qsizetype second = 1; second < std::min<qsizetype>(cells.size(), mostPairedCells); ++second) {
        for (qsizetype first = 0; first < second; ++first) {
            if (tester.isStopped() || tester.found(2) >= 2 * enoughWiderRepairs)
                return;
            tester.test(clearingEdit(grid, {{cells[first], Empty}, {cells[second], Empty}}));
        }
    }
}

void testClearedLevel(RepairTester& tester, const QList<QPoint>& nearestFirst) {
    const Grid& grid = tester.grid();
    QList<CellChange> obstacles;
    QList<CellChange> everything;
    for (const QPoint cell : nearestFirst) {
        const Tile there = grid.at(cell);
        const Tile hero = thingOf(there) == Start ? Start : Empty;
        const Tile kept =
            stacked(thingOf(there) == Crate ? Tile{Crate} : hero, isGoal(there) ? groundOf(there) : Tile{Empty});
        if (kept != there)
            obstacles.append({cell, kept});
        if (hero != there && there != Exit)
            everything.append({cell, hero});
    }
    if (!testClearing(tester, obstacles))
        testClearing(tester, everything);
}

} // namespace lc::puzzle
