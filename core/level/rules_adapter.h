#pragma once

#include "core/engine/unchecked_replay.h"
#include "core/level/game.h"

/// Between Qt's types and the plain ones of the rules, where that is the same for every game.
namespace lc {

PlainValue plainValue(const QJsonValue& value);
PlainGrid plainGrid(const Grid& grid);
PlainLevel plainLevel(const Level& level);
UncheckedInput plainInput(const Input& input);
UncheckedReplay plainReplay(const Replay& replay);
RunResult runResult(const RunSummary& summary);

/// For a code that a game has no words of its own for.
Error unwordedError(const RulesError& error);
/// The refusal of a level or a replay whose rules this program does not have.
Error newerRulesError(const Game& game, int rules);
/// Whether the replay is of the level's game and rules, and a run of the level can start.
Status checkPlayable(const Game& game, const Level& level, const Replay& replay);

} // namespace lc
