#pragma once

#include "core/engine/plain_grid.h"
#include "core/engine/random.h"
#include "core/games/puzzle/mechanics/mechanic.h"

/// Random changes to a board that is being generated. Whether one is any good is for a search to say.
namespace lc::puzzle {

/// Joined rooms of about `floorCells`, with a start and a far exit.
PaddedGrid roomsWithExit(int width, int height, int floorCells, Random& random);

/// Puts an obstacle of the mechanic across `route`, the hero's cells in a win, and somewhere what overcomes it.
void addMechanic(PaddedGrid& grid, Mechanic mechanic, const std::vector<int>& route, Random& random);
/// Moves a piece, or adds or removes a wall or a piece of floor of one of the `mechanics`.
void changeSlightly(PaddedGrid& grid, MechanicSet mechanics, const std::vector<int>& route, Random& random);
/// Turns the floor that walls shut off from the start into wall.
void fillClosedFloor(PaddedGrid& grid);

} // namespace lc::puzzle
