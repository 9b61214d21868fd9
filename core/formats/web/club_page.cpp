#include "core/formats/web/club_page.h"

#include "core/formats/web/page_frame.h"
#include "core/games/games.h"

namespace lc::formats {

QByteArray clubPage(const Artwork& artwork) {
    // The race's port is not known until the host opens it.
    return filledPage({.title = "LevelCrafter",
                       .games = allGames(),
                       .opener = "club",
                       .features = {"editor", "race"},
                       .server = {"'self'", "ws:"}},
                      artwork);
}

} // namespace lc::formats
