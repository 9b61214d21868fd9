#pragma once

#include "core/level/game_advisor.h"

/// Edits that may help, likeliest first.
namespace lc::dungeon {

QList<Edit> repairsFor(const Level& level, const Solution& verdict);
/// These two take a level with a start and a boss, and the way of a win.
QList<Edit> harderEditsFor(const Level& level, const QList<Waypoint>& route);
QList<Edit> easierEditsFor(const Level& level, const QList<Waypoint>& route);
/// Everything but floor, wall, the start and the boss. A locked door counts once.
QList<Piece> piecesOf(const Level& level);

} // namespace lc::dungeon
