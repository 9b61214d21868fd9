#pragma once

#include "core/formats/parsing/game_formats.h"

namespace lc::puzzle {

/// Sokoban boards as text: XSB, SOK and TXT files, with or without run lengths. Several boards make a pack.
const formats::TextFormat& xsbFormat();

} // namespace lc::puzzle
