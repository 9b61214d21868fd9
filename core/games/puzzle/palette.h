#pragma once

#include "core/level/game.h"

namespace lc::puzzle {

/// In the order of Piece.
QList<TileKind> tileKinds();

} // namespace lc::puzzle
