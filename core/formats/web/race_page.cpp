#include "core/formats/web/race_page.h"

#include "core/formats/web/page_frame.h"
#include "core/games/games.h"

namespace lc::formats {

QByteArray racePage(const Artwork& artwork) {
    // A race has no level, so the games that have levels are left out.
    QList<const Game*> games = allGames();
    games.removeIf([](const Game* game) { return levelGames().contains(game); });
    // Older Safaris do not count a WebSocket under 'self'.
    return filledPage({.title = "LevelCrafter",
                       .games = games,
                       .opener = "race-server",
                       .features = {"race"},
                       .server = {"ws:", "wss:"}},
                      artwork);
}

} // namespace lc::formats
