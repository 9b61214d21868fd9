#pragma once

#include "core/formats/artwork.h"

namespace lc::formats {

/// The page of a club's guests, with every game, the editor and the race. It holds no level: it asks its host.
QByteArray clubPage(const Artwork& artwork);

} // namespace lc::formats
