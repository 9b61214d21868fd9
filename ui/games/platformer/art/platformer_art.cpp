#include "ui/games/platformer/art/platformer_art.h"

#include "core/games/platformer/platformer_game.h"
#include "ui/games/platformer/art/object_art.h"

namespace lc::platformer {

GameArt gameArt() {
    return {.game = &game(), .levelArt = [](const Level& level) -> std::unique_ptr<LevelArt> {
                return std::make_unique<ObjectArt>(level);
            }};
}

} // namespace lc::platformer
