#pragma once

#include "core/level/game.h"

namespace lc {

/// Every game, in the order in which they are offered.
const QList<const Game*>& allGames();
/// Those whose boards are levels, which the editor, the library and the formats can hold.
const QList<const Game*>& levelGames();
/// The game of a level file that names none, and the one that is offered before a person has chosen.
const Game& defaultGame();
/// Null unless this version has that game.
const Game* findGame(const QString& id);
/// Null too if it has no levels.
const Game* findLevelGame(const QString& id);
/// The game of a level that was read or made by this program.
const Game& gameOf(const Level& level);

} // namespace lc
