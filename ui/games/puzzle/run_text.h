#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/play/scene/game_scene.h"

/// A puzzle run in words and figures.
namespace lc::puzzle {

/// The keys that lie on the board, each colour once.
QList<Tile> keyKindsOn(const Board& board);
/// The moves and the time are those of `score`. Whatever is collected or filled counts when `shown` has it.
QList<HudItem> hudItemsOf(const Score& score, const Run& shown, const QList<Tile>& keyKinds);
/// Empty unless the hero is dead.
QString causeOfDeath(const Run& run);
/// For a run that is under way. May be empty.
QString promptOf(const Run& run, bool hasBombs, const KeyMap& keys);
QList<ScoreLine> breakdownOf(const Run& run);

} // namespace lc::puzzle
