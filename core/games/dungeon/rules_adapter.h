#pragma once

#include "core/games/dungeon/rules/run.h"
#include "core/level/rules_adapter.h"

#include <QCoreApplication>

/// The dungeon's rules in Qt's types, with error messages for the user.
namespace lc::dungeon {

struct DungeonStrings {
    Q_DECLARE_TR_FUNCTIONS(Dungeon)
};

quint32 seedOf(const Level& level);
std::shared_ptr<const Board> boardOf(const Level& level);

Replay replayOf(const Board& board, const QList<Direction>& directions);
/// The steps of a replay, or why it is illegal.
Result<QList<Direction>> directionsOf(const Replay& replay);

} // namespace lc::dungeon
