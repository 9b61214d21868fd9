#pragma once

#include "core/level/findings.h"

/// What the editor tells an author about pieces that belong together.
namespace lc::platformer {

/// What is allowed, but is probably not what the author meant.
QList<Problem> hintsFor(const Level& level);
/// The doors of a key and the blocks of a switch, and the other way round.
QList<Tile> tilesLinkedTo(Tile tile);

} // namespace lc::platformer
