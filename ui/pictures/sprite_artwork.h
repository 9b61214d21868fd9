#pragma once

#include "core/formats/artwork.h"

namespace lc {

/// Our sprites and sounds, for the formats that hold them. Needs no display.
const Artwork& artwork();

} // namespace lc
