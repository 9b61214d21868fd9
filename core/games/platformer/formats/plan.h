#pragma once

#include "core/formats/parsing/game_formats.h"

namespace lc::platformer {

/// Text plans: a level of tiles alone, one character a tile. Several plans make a pack.
const formats::TextFormat& planFormat();

std::optional<Tile> tileOfPlanCharacter(QChar character);

} // namespace lc::platformer
