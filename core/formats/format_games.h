#pragma once

#include "core/formats/format.h"
#include "core/games/games.h"

namespace lc {

/// Whether the format is one for that game's levels.
inline bool formatSuits(Format format, const QString& mode) {
    if (format == Format::WebCode || format == Format::Html)
        return mode == mainGame().id();
    return format != Format::Plan || mode == "platformer";
}

} // namespace lc
