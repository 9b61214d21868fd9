#include "core/games/puzzle/advisor/cell_edits.h"

#include "core/games/puzzle/puzzle_game.h"

namespace lc::puzzle {
namespace {

QString titleOfTile(Tile tile) {
    return game().schema->tiles()[tile].title;
}

/// What `whole` has beyond `part`, if it is that with a thing or a floor added.
std::optional<Tile> surplusOf(Tile whole, Tile part) {
    if (part == Empty)
        return whole;
    if (part == groundOf(whole))
        return thingOf(whole);
    return part == thingOf(whole) ? std::optional(groundOf(whole)) : std::nullopt;
}

bool isTurnOf(Tile tile, Tile other) {
    for (int turn = 0; turn < 3; ++turn) {
        other = tileTable[other].turned.value_or(other);
        if (other == tile)
            return true;
    }
    return false;
}

QString removalTitle(Tile removed) {
    return removed == Wall ? PuzzleStrings::tr("Remove this wall")
                           : PuzzleStrings::tr("Remove “%1” here").arg(titleOfTile(removed));
}

QString additionTitle(Tile added) {
    switch (added) {
    case Wall:
        return PuzzleStrings::tr("Add a wall here");
    case Start:
        return PuzzleStrings::tr("Place the start here");
    case Exit:
        return PuzzleStrings::tr("Place the exit here");
    default:
        return PuzzleStrings::tr("Add “%1” here").arg(titleOfTile(added));
    }
}

template <typename IsOpen>
QList<QPoint> floodFrom(const Grid& grid, const QList<QPoint>& sources, IsOpen isOpen) {
    std::vector<bool> isSeen(grid.cellCount());
    QList<QPoint> cells;
    const auto visit = [&](QPoint cell) {
        if (grid.contains(cell) && !isSeen[grid.indexOf(cell)] && isOpen(grid.at(cell))) {
            isSeen[grid.indexOf(cell)] = true;
            cells.append(cell);
        }
    };
    std::ranges::for_each(sources, visit);
    for (qsizetype next = 0; next < cells.size();) {
        const QPoint cell = cells.at(next++);
        for (const QPoint side : sideSteps)
            visit(cell + side);
    }
    return cells;
}

} // namespace

Edit cellEdit(const Grid& grid, QPoint cell, Tile tile) {
    const Tile there = grid.at(cell);
    Edit edit{.cells = {{cell, tile}}};
    if (const std::optional<Tile> removed = surplusOf(there, tile)) {
        edit.title = removalTitle(*removed);
        edit.cost = *removed == Wall ? EditCost::changesWalls : EditCost::removesPiece;
    } else if (const std::optional<Tile> added = surplusOf(tile, there)) {
        edit.title = additionTitle(*added);
        edit.cost = *added == Wall ? EditCost::changesWalls : EditCost::bringsNewPiece;
    } else if (isTurnOf(tile, there)) {
        edit.title = PuzzleStrings::tr("Turn this into “%1”").arg(titleOfTile(tile));
        edit.cost = EditCost::adjustsPiece;
    } else {
        edit.title = PuzzleStrings::tr("Replace this with “%1”").arg(titleOfTile(tile));
        edit.cost = EditCost::bringsNewPiece + 1;
    }
    if (isGoal(there) != isGoal(tile))
        edit.cost = EditCost::changesGoal;
    return edit;
}

std::optional<Edit> moveEdit(const Grid& grid, QPoint from, QPoint to) {
    const Tile thing = thingOf(grid.at(from));
    const Tile moved = thing != Empty ? thing : grid.at(from);
    const std::optional<Tile> there = grid.contains(to) && to != from ? withAdded(grid.at(to), moved) : std::nullopt;
    if (!there)
        return std::nullopt;
    return Edit{.title = moved == Exit    ? PuzzleStrings::tr("Move the exit here")
                         : moved == Start ? PuzzleStrings::tr("Move the start here")
                                          : PuzzleStrings::tr("Move “%1” here").arg(titleOfTile(moved)),
                .cells = {{to, *there}, {from, thing != Empty ? groundOf(grid.at(from)) : Tile{Empty}}},
                .cost = moved == Exit || moved == Start ? EditCost::changesGoal : EditCost::adjustsPiece};
}

std::optional<Tile> withAdded(Tile there, Tile added) {
    if (there == Empty)
        return added;
    const std::optional<Tile> onTop = findStackedTile(tileTable, added, there);
    return onTop ? onTop : findStackedTile(tileTable, there, added);
}

QList<Tile> remaindersOf(Tile tile) {
    if (tile == Empty)
        return {};
    if (tileTable[tile].thing == Empty)
        return {Empty};
    return {Empty, groundOf(tile), thingOf(tile)};
}

bool isGoal(Tile tile) {
    return tile == Exit || groundOf(tile) == Target;
}

QList<QPoint> cellsNearest(const Grid& grid, const QList<QPoint>& sources) {
    return floodFrom(grid, sources.isEmpty() ? QList<QPoint>{QPoint()} : sources, [](Tile /*tile*/) { return true; });
}

QList<QPoint> cellsWalkedFrom(const Grid& grid, QPoint source) {
    return floodFrom(grid, {source}, [](Tile tile) { return behaviourOf(tile).solid != Solid::Always; });
}

QList<QPoint> reversed(QList<QPoint> cells) {
    std::reverse(cells.begin(), cells.end());
    return cells;
}

QList<QPoint> spreadOver(const QList<QPoint>& cells, int most) {
    const qsizetype count = std::min<qsizetype>(cells.size(), most);
    QList<QPoint> some;
    for (qsizetype at = 0; at < count; ++at)
        some.append(cells[at * cells.size() / count]);
    return some;
}

} // namespace lc::puzzle
