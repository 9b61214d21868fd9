#pragma once

#include "core/games/maze/rules/run.h"
#include "ui/play/animated_run.h"

namespace lc::race {

struct MazeTheme;
struct RunnerSprite;

/// One runner's way through a maze.
AnimatedRun animatedRunOf(const maze::Maze& maze, const MazeTheme& theme, const Timeline<maze::Stick>& sticks,
                          const RunnerSprite& runner);

} // namespace lc::race
