#include "ui/games/game_ui_list.h"

#include "ui/games/dungeon/dungeon_ui.h"
#include "ui/games/maze/maze_ui.h"
#include "ui/games/platformer/platformer_ui.h"
#include "ui/games/puzzle/puzzle_ui.h"

namespace lc {

const GameUiList& allGameUis() {
    static const GameUiList games{puzzle::gameUi(), platformer::gameUi(), dungeon::gameUi(), race::gameUi()};
    return games;
}

} // namespace lc
