#include "core/games/maze/maze_game.h"

#include "core/games/maze/maze_file.h"
#include "core/games/maze/rules_adapter.h"

#include <QCoreApplication>

namespace lc::maze {

const Game& game() {
    static const Game descriptor{
        .id = modeId,
        .title = [] { return QCoreApplication::translate("Maze", "Maze race"); },
        .traits = {.ticksPerSecond = ticksPerSecond,
                   .input = InputStyle::Stick,
                   .movement = Movement::Free,
                   .formats = {.jsonFormats = {&fileFormat()}, .boardFiles = &fileGenerator()}}};
    return descriptor;
}

} // namespace lc::maze
