#include "ui/games/platformer/platformer_ui.h"

#include "core/games/platformer/platformer_game.h"
#include "ui/art/sprites.h"
#include "ui/games/platformer/platformer_scene.h"
#include "ui/widgets/theme.h"

namespace lc::platformer {

GameUi gameUi() {
    return {.game = &game(),
            .button = {.tagline = [] { return PlatformerScene::tr("Run, jump, jump again"); },
                       .background = mixed(art_colours::floor, art_colours::blue, 0.75),
                       .sprites = {"platformer-tree", "platformer-protein", "platformer-dumbbell", "platformer-monster",
                                   "platformer-flag-open"}},
            .help = PlatformerScene::helpEntries,
            .levels = {.makeScene = makeScene<PlatformerScene>}};
}

} // namespace lc::platformer
