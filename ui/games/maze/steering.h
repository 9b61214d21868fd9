#pragma once

#include "core/games/maze/rules_adapter.h"

namespace lc::race {

/// Steering assist. Adjusts the stick input so that the runner enters an opening it nearly missed, keeps clear of
/// the ends of walls, and loses no speed along a wall. The rules know nothing of it.
maze::Stick steer(const maze::Maze& maze, QPoint position, QPointF push);

} // namespace lc::race
