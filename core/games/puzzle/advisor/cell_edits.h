#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "core/level/game_advisor.h"

/// Small edits with their titles, and the orders in which cells are tried.
namespace lc::puzzle {

constexpr std::array<QPoint, 4> sideSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// How far each kind of edit strays from the author's idea.
struct EditCost {
    static constexpr int addsWhatIsLacking = 0;
    static constexpr int changesWalls = 1;
    static constexpr int adjustsPiece = 2;
    static constexpr int removesPiece = 3;
    static constexpr int bringsNewPiece = 4;
    static constexpr int changesGoal = 6;
};

/// Puts a tile in place of whatever is there, with a title and a cost to suit.
Edit cellEdit(const Grid& grid, QPoint cell, Tile tile);
/// Moves the thing in a cell, or else its tile. Nothing if there is no room for it.
std::optional<Edit> moveEdit(const Grid& grid, QPoint from, QPoint to);
/// A cell's tile with a tile of the palette added to what is there, if the two can share it.
std::optional<Tile> withAdded(Tile there, Tile added);
/// What is left of a cell if all is taken from it, or only its thing, or only its floor.
QList<Tile> remaindersOf(Tile tile);
bool isGoal(Tile tile);

/// All cells, by their steps from the nearest of `sources`, through walls too. With no source, from the top left.
QList<QPoint> cellsNearest(const Grid& grid, const QList<QPoint>& sources);
/// The cells that walls and lasers do not part from the source, by their steps from it.
QList<QPoint> cellsWalkedFrom(const Grid& grid, QPoint source);
QList<QPoint> reversed(QList<QPoint> cells);
/// At most so many, spread evenly over the list.
QList<QPoint> spreadOver(const QList<QPoint>& cells, int most);

} // namespace lc::puzzle
