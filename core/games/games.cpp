#include "core/games/games.h"

#include "core/games/dungeon/dungeon_game.h"
#include "core/games/maze/maze_game.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/puzzle/puzzle_game.h"

namespace lc {

const QList<const Game*>& allGames() {
    static const QList<const Game*> games{&puzzle::game(), &platformer::game(), &dungeon::game(), &maze::game()};
    return games;
}

const QList<const Game*>& levelGames() {
    static const QList<const Game*> games = [] {
        QList<const Game*> withLevels = allGames();
        withLevels.removeIf([](const Game* game) { return !game->hasLevels(); });
        return withLevels;
    }();
    return games;
}

const Game& defaultGame() {
    return *levelGames().first();
}

const Game* findGame(const QString& id) {
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found == allGames().end() ? nullptr : *found;
}

const Game* findLevelGame(const QString& id) {
    for (const Game* game : levelGames()) {
        if (game->id == id)
            return game;
    }
    return nullptr;
}

const Game& gameOf(const Level& level) {
    const Game* game = findLevelGame(level.mode);
    if (!game)
        qFatal("A level of an unknown game got past the readers");
    return *game;
}

} // namespace lc
