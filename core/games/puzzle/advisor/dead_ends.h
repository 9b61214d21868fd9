#pragma once

#include "core/engine/budget.h"
#include "core/level/level.h"

namespace lc::puzzle {

/// The cells that the hero can come to rest on, but never with a win left, in reading order. On a level with too many
/// positions to list, only those from which no way at all leads to the exit.
QList<QPoint> findDeadEnds(const Level& level, Budget& budget);

} // namespace lc::puzzle
