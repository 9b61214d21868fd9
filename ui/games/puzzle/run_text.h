#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/play/scene/game_scene.h"

/// A puzzle run in words and figures.
namespace lc::puzzle {

/// Whole seconds, rounded up. 0 once the run takes input.
int countdownOf(const Run& run);
QList<HudItem> hudItemsOf(const Run& run);
QString promptOf(const Run& run, const KeyMap& keys);
QList<ScoreLine> breakdownOf(const Score& score);

} // namespace lc::puzzle
