#include "core/games/puzzle/advisor/repair_proposals.h"

#include "core/games/puzzle/advisor/wider_repairs.h"
#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/puzzle_game.h"

namespace lc::puzzle {
namespace {

constexpr int mostRemovals = 64;
/// Of one tile that is added, and of the repairs that bring any new tile.
constexpr int enoughPlaces = 2;
constexpr int enoughNewTiles = 4;
constexpr int mostPlacesForLack = 64;
/// On a larger board, a draft gets only what it lacks.
constexpr int mostCellsOfSearchedDraft = 400;

QList<QPoint> cellsHolding(const Grid& grid, Tile part) {
    return game().schema->cellsWith(grid, part);
}

/// The cells that the hero might walk to, the furthest first: a piece that is placed there leaves most to be played.
QList<QPoint> cellsFarFromStart(const Grid& grid) {
    return reversed(cellsWalkedFrom(grid, cellsHolding(grid, Start).first()));
}

/// Adds the tile in the first cells where that works. If it works nowhere, the first is offered as a step if asked.
void testAdding(RepairTester& tester, Tile tile, const QList<QPoint>& cells, bool isStep) {
    QList<QPoint> free = cells;
    free.removeIf([&](QPoint cell) { return tester.grid().at(cell) != Empty; });
    const auto editAt = [&](QPoint cell) {
        Edit edit = cellEdit(tester.grid(), cell, tile);
        edit.cost = EditCost::addsWhatIsLacking;
        return edit;
    };
    int places = 0;
    // Neighbours would be much the same repair, so after a success the next is sought some way on.
    const QList<QPoint> tried = spreadOver(free, mostPlacesForLack);
    for (qsizetype at = 0; at < tried.size() && places < enoughPlaces; ++at) {
        if (tester.test(editAt(tried[at]))) {
            ++places;
            at += tried.size() / 8;
        }
    }
    if (isStep && places == 0 && !free.isEmpty())
        tester.offerStep(editAt(free.first()));
}

void keepOneStart(RepairTester& tester, const QList<QPoint>& starts) {
    const Grid& grid = tester.grid();
    for (const QPoint kept : starts.mid(0, enoughNewTiles)) {
        Edit edit{.title = PuzzleStrings::tr("Keep only one start")};
        for (const QPoint start : starts) {
            if (start != kept)
                edit.cells.append({start, groundOf(grid.at(start))});
        }
        if (!tester.test(edit))
            tester.offerStep(edit);
    }
}

/// Free cells near the targets, but for those from which a crate could not be pushed both ways.
QList<QPoint> cellsForCrate(const Grid& grid) {
    QList<QPoint> cells = cellsNearest(grid, cellsHolding(grid, Target));
    const auto isBlocked = [&](QPoint cell) {
        return !grid.contains(cell) || behaviourOf(grid.at(cell)).solid == Solid::Always ||
               thingOf(grid.at(cell)) == Crate;
    };
    std::stable_partition(cells.begin(), cells.end(), [&](QPoint cell) {
        return std::ranges::none_of(sideSteps, [&](QPoint side) { return isBlocked(cell + side); });
    });
    return cells.mid(0, mostPlacesForLack);
}

/// Mends the first thing that a draft lacks.
void testCompletions(RepairTester& tester) {
    const Grid& grid = tester.grid();
    const QList<QPoint> starts = cellsHolding(grid, Start);
    const QList<QPoint> goals = grid.find(Exit) + cellsHolding(grid, Target);
    if (starts.size() > 1) {
        keepOneStart(tester, starts);
    } else if (starts.isEmpty()) {
        testAdding(tester, Start,
                   goals.isEmpty() ? cellsNearest(grid, {}) : reversed(cellsWalkedFrom(grid, goals.first())), true);
    } else if (goals.isEmpty()) {
        testAdding(tester, Exit, cellsFarFromStart(grid), true);
    } else {
        testAdding(tester, Crate, cellsForCrate(grid), true);
    }
}

/// The key of a door that the verdict blames, and the like.
void testPartners(RepairTester& tester, const Solution& verdict) {
    const Grid& grid = tester.grid();
    QList<Tile> partners;
    for (const QPoint cell : verdict.cells) {
        const Tile tile = grid.at(cell);
        if (behaviourOf(tile).solid != Solid::Never && tile != CoinDoor)
            partners += tilesLinkedTo(tile);
        if (tile == Pit || tile == Gate)
            partners.append(Crate);
    }
    if (grid.find(Vent).size() == 1)
        partners.append(Vent);
    std::ranges::sort(partners);
    partners.erase(std::unique(partners.begin(), partners.end()), partners.end());
    for (const Tile partner : partners) {
        testAdding(tester, partner,
                   partner == Vent ? reversed(cellsNearest(grid, grid.find(Vent))) : cellsFarFromStart(grid), false);
    }
}

void testRemovals(RepairTester& tester, const QList<QPoint>& cells) {
    for (const QPoint cell : cells) {
        if (tester.isStopped() || tester.found(1) >= mostRemovals)
            return;
        for (const Tile left : remaindersOf(tester.grid().at(cell)))
            tester.test(cellEdit(tester.grid(), cell, left));
    }
}

/// Turns each directed tile, and swaps raised and lowered blocks.
void testAdjustments(RepairTester& tester, const QList<QPoint>& cells) {
    const Grid& grid = tester.grid();
    const auto adjusted = [](Tile tile) -> Tile {
        return tile == BlockUp     ? Tile{BlockDown}
               : tile == BlockDown ? Tile{BlockUp}
                                   : tileTable[tile].turned.value_or(tile);
    };
    int found = 0;
    for (const QPoint cell : cells) {
        for (Tile tile = adjusted(grid.at(cell)); tile != grid.at(cell); tile = adjusted(tile)) {
            if (tester.isStopped() || found >= enoughNewTiles)
                return;
            Edit edit = cellEdit(grid, cell, tile);
            edit.cost = EditCost::adjustsPiece;
            if (tester.test(edit)) {
                ++found;
                break;
            }
        }
    }
}

/// The tiles of the palette, a new exit last, and only if none of them works, the things on floors.
void testEveryTile(RepairTester& tester, const QList<QPoint>& cells) {
    QList<Tile> palette;
    QList<Tile> onFloors;
    for (const auto& row : tileTable) {
        if (row.tile != Empty && row.tile != Exit)
            (row.thing == Empty ? palette : onFloors).append(row.tile);
    }
    for (const QList<Tile>& tiles : {palette, QList<Tile>{Exit}, onFloors}) {
        for (const QPoint cell : cells) {
            if (tester.isStopped() || tester.found(1) >= enoughNewTiles)
                return;
            for (const Tile tile : tiles) {
                if (tile != tester.grid().at(cell) && tester.test(cellEdit(tester.grid(), cell, tile)))
                    break;
            }
        }
        if (tester.found(1) > 0)
            return;
    }
}

} // namespace

void offerRepairs(const Level& level, const Solution& verdict, Budget& budget, const OfferEdit& offer) {
    RepairTester tester(level, budget, offer);
    const Grid& grid = level.grid;
    const QList<QPoint> cells = cellsNearest(grid, verdict.cells.isEmpty() ? cellsHolding(grid, Start) : verdict.cells);
    if (verdictWithoutSearch(grid)) {
        testCompletions(tester);
        if (grid.cellCount() > mostCellsOfSearchedDraft)
            return;
        testRemovals(tester, cells);
        if (tester.found(1) == 0)
            testEveryTile(tester, cells);
        return;
    }
    // On a large board, these few find what the search of every cell would not get to.
    testClearedWay(tester);
    testPartners(tester, verdict);
    testRemovals(tester, cells);
    testAdjustments(tester, cells);
    const bool hasOneCell = tester.found(1) > 0;
    testMovedCrates(tester, verdict);
    if (!hasOneCell || (!verdict.cells.isEmpty() && thingOf(grid.at(verdict.cells.first())) == Crate))
        testNudgedPieces(tester, cells);
    if (hasOneCell)
        return;
    // Many tiles in many cells take long, so there is something to show before they are tried.
    if (tester.found(grid.cellCount()) == 0)
        testClearedLevel(tester, cells);
    if (verdict.verdict == Verdict::Unwinnable)
        testEveryTile(tester, cells);
    if (tester.found(1) == 0)
        testEmptiedPairs(tester, cells);
}

} // namespace lc::puzzle
