#pragma once

#include "ui/art/level_art.h"

namespace lc::puzzle {

class Run;

GameArt gameArt();

/// Shows gates, coin doors, blocks and the exit open or shut, and switches on or off, as they are in the run.
void showTileStates(BoardPainter& tiles, const Run& run);

} // namespace lc::puzzle
