#pragma once

#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {

/// The cells of a shortest way from the hero to `goal`, without the first. It goes round crates and whatever a step
/// would set off, such as ice, cracks, plates, switches and the exit, though the goal may be one of those. Empty if
/// there is none. It takes no account of dangers.
QList<QPoint> walkingRoute(const Run& run, QPoint goal);

} // namespace lc::puzzle
