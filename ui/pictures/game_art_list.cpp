#include "ui/pictures/game_art_list.h"

#include "ui/games/dungeon/art/dungeon_art.h"
#include "ui/games/maze/art/maze_art.h"
#include "ui/games/platformer/art/platformer_art.h"
#include "ui/games/puzzle/art/puzzle_art.h"

namespace lc {

GameArt artOf(const Game& game) {
    // These are not in the list of ui/games, because that links the widgets and the command line does not.
    for (const GameArt& art : {puzzle::gameArt(), platformer::gameArt(), dungeon::gameArt(), race::gameArt()}) {
        if (art.game == &game)
            return art;
    }
    return {.game = &game};
}

} // namespace lc
