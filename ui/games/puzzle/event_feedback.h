#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/play/scene/effects.h"

/// The sound and the sparks of each thing that can happen in a run. Times are in seconds.
namespace lc::puzzle {

std::optional<Sound> soundOf(const Board& board, const Event& event);
/// Of a gate, a coin door or the exit that has just opened or shut. Blocks are heard through their switch.
std::optional<Sound> soundOfBarrier(Tile barrier, bool isShut);
Sound soundOfEnd(const Run& run);
void addEffectOf(Effects& effects, const Board& board, const Event& event, qreal now);
void addEffectOfEnd(Effects& effects, const Run& run, qreal now);

} // namespace lc::puzzle
