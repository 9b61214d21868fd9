#include "ui/games/puzzle/puzzle_ui.h"

#include "core/games/puzzle/puzzle_game.h"
#include "ui/art/sprites.h"
#include "ui/games/puzzle/puzzle_scene.h"

namespace lc::puzzle {

GameUi gameUi() {
    return {.game = &game(),
            .button = {.tagline = [] { return PuzzleScene::tr("Push, slide, dodge, escape"); },
                       .background = art_colours::floor.darker(120),
                       .sprites = {"coin", "hazard", "enemyVertical", "vent", "exit"}},
            .help = PuzzleScene::helpEntries,
            .levels = {.makeScene = makeScene<PuzzleScene>}};
}

} // namespace lc::puzzle
