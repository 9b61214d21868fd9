#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/play/scene/game_scene.h"

/// A run in words and figures.
namespace lc::platformer {

QList<HudItem> hudItemsOf(const Run& run);
QList<ScoreLine> breakdownOf(const Run& run);
/// What is still to be done.
QString objectiveOf(const Run& run, bool isGoalAFlag);
QString causeOf(Death death);
/// What to do about the locked door or the ladder that the player is at. Empty elsewhere.
QString adviceAtPiece(const Run& run, const KeyMap& keys);
/// How to begin.
QString controlsOf(Physics physics, const KeyMap& keys);
/// Rounded up, as a countdown shows them.
int wholeSeconds(int ticks);

} // namespace lc::platformer
