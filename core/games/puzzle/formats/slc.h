#pragma once

#include "core/formats/parsing/game_formats.h"

namespace lc::puzzle {

/// A collection of Sokoban boards in XML.
const formats::TextFormat& slcFormat();

} // namespace lc::puzzle
