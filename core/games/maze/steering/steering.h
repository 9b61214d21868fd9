#pragma once

#include "core/games/maze/rules/runner.h"

namespace lc::maze {

/// From a push whose length is 1 at full speed. Two keys, (1, 1), are fine.
Stick stickToward(double x, double y);

/// Steering assist. Adjusts such a push so that the runner enters an opening it nearly missed, keeps clear of the ends
/// of walls, and loses no speed along a wall. The rules know nothing of it.
Stick steer(const Maze& maze, Point position, double x, double y);

} // namespace lc::maze
