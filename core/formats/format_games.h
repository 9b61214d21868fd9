#pragma once

#include "core/formats/format.h"
#include "core/games/games.h"

namespace lc {

/// Whether the format is one for that game's levels.
inline bool formatSuits(Format format, const QString& mode) {
    const Game* game = findLevelGame(mode);
    const bool suitsEveryGame = format != Format::WebCode && format != Format::Html && format != Format::Plan;
    return suitsEveryGame || (game != nullptr && game->traits.formats.ownFormats.contains(formatKind(format).id));
}

} // namespace lc
