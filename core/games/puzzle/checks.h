#pragma once

#include "core/level/findings.h"

namespace lc::puzzle {

/// The side of the square board that a difficulty asks for; for custom, a good one to begin with.
int usualSide(Difficulty difficulty);
Difficulty difficultyFor(QSize size);

/// The rules of a valid level that need no search.
QList<Problem> checkLevel(const Level& level);
std::optional<Problem> checkStarts(const Grid& grid);
std::optional<Problem> checkSize(QSize size, Difficulty difficulty);
/// No run can begin without exactly one start, or end well without an exit or a crate for each target.
std::optional<Solution> verdictWithoutSearch(const Grid& grid);
/// Doors, gates and blocks that nothing in the level works.
QList<Problem> hintsFor(const Grid& grid);
QList<Tile> tilesLinkedTo(Tile tile);

} // namespace lc::puzzle
