#pragma once

#include "core/formats/artwork.h"

namespace lc::formats {

/// The page of a race server. It joins the room that its own address names, at that address.
QByteArray racePage(const Artwork& artwork);

} // namespace lc::formats
