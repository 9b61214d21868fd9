#pragma once

#include "core/level/level_schema.h"

namespace lc::dungeon {

/// Pieces that lack what would work them.
QList<Problem> hintsFor(const Grid& grid);
QList<Tile> tilesLinkedTo(Tile tile);

} // namespace lc::dungeon
