#pragma once

#include "core/games/maze/rules/run.h"
#include "ui/play/animated_run.h"

namespace lc::race {

struct RunnerSprite;

/// One runner's way through a maze.
AnimatedRun animatedRunOf(const maze::Maze& maze, int themeNumber, const Timeline<maze::Stick>& sticks,
                          const RunnerSprite& runner);

} // namespace lc::race
