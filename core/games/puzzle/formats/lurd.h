#pragma once

#include "core/formats/parsing/game_formats.h"

namespace lc::puzzle {

/// Sokoban's solutions: a letter a move, one a tick from the end of the preview, with capitals for pushes.
const formats::SolutionFormat& lurdFormat();

} // namespace lc::puzzle
