#include "core/games/games.h"

#include "core/dungeon/dungeon_mode.h"
#include "core/platformer/platformer_mode.h"
#include "core/puzzle/puzzle_mode.h"

namespace lc {

const QList<const GameMode*>& allGames() {
    static const QList<const GameMode*> games{
        &puzzle::mode(),
        &platformer::mode(),
        &dungeon::mode(),
    };
    return games;
}

const GameMode& mainGame() {
    return *allGames().first();
}

const GameMode* findGame(const QString& id) {
    for (const GameMode* game : allGames()) {
        if (game->id() == id)
            return game;
    }
    return nullptr;
}

const GameMode& gameOf(const Level& level) {
    const GameMode* game = findGame(level.mode);
    if (!game)
        qFatal("A level of an unknown game got past the readers");
    return *game;
}

} // namespace lc
