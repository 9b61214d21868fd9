#pragma once

#include "core/formats/parsing/game_formats.h"

namespace lc::platformer {

/// Object levels: a level of free objects, with no grid.
const formats::JsonFormat& objectLevelFormat();

} // namespace lc::platformer
