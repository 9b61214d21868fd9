#include "ui/games/dungeon/art/dungeon_art.h"

#include "core/games/dungeon/dungeon_game.h"
#include "ui/games/dungeon/art/dungeon_cover.h"

namespace lc::dungeon {

GameArt gameArt() {
    return {.game = &game(), .cover = coverOf};
}

} // namespace lc::dungeon
