#include "ui/games/maze/art/maze_art.h"

#include "core/games/maze/maze_game.h"
#include "ui/games/maze/art/maze_theme.h"

namespace lc::race {
namespace {

/// The frame of a cell is its four walls, plus 16 times its place in this list.
PageArt mazePageArt(const QString& theme) {
    using Part = ThemeTiles::Part;
    ThemeTiles tiles(MazeTheme::named(theme));
    QList<QImage> frames;
    for (const int ground : std::initializer_list<int>{0, Part::Odd, Part::Visited, Part::Visited | Part::Odd,
                                                       Part::Outside, Part::Start, Part::Finish}) {
        for (int walls = 0; walls < 16; ++walls)
            frames.append(tiles.pictureOf(ground | walls, ThemeTiles::artSide));
    }
    return {.sprites = {{"race-maze-cell", frames}}};
}

} // namespace

GameArt gameArt() {
    return {.game = &maze::game(), .pageArt = mazePageArt};
}

} // namespace lc::race
