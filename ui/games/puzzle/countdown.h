#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/play/scene/camera.h"

class QPainter;

/// The preview at the beginning of a run.
namespace lc::puzzle {

bool hasBombs(const Board& board);
/// Where a person's run begins. With no bombs to remember, that is the end of the preview, unless a danger would then
/// leave them less time to look than the preview gives.
Run openingOf(const std::shared_ptr<const Board>& board);
/// Whole seconds, rounded up. 0 once the run takes input.
int countdownOf(const Run& run);
/// `time` is in ticks.
void paintCountdown(QPainter& painter, const Camera& camera, const Run& run, qreal time);

} // namespace lc::puzzle
