#pragma once

#include "core/level/level.h"

/// Version 1 of the generators. Tests pin what each seed gives, so a change needs a new generator.
namespace lc::puzzle {

/// An open room with a few walls and coins, to be built on. Always winnable; from 3 cells a side.
Grid starterGrid(QSize size, quint32 seed);
/// A maze from a corner to a dead end near the opposite one. Always winnable; from 3 cells a side.
Grid mazeGrid(QSize size, quint32 seed);

/// For each cell, the fewest steps from `from` past walls and bombs, or -1. Vents are not used.
QList<int> stepsFrom(const Grid& grid, QPoint from);
QPoint furthestFrom(const Grid& grid, QPoint from);

} // namespace lc::puzzle
