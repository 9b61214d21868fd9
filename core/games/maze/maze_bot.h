#pragma once

#include "core/games/maze/rules_adapter.h"

namespace lc::maze {

/// Steers a runner home from anywhere, as a bot would.
class MazeBot {
public:
    explicit MazeBot(Maze maze) : m_maze(std::move(maze)) {}

    /// Neutral once home.
    Stick steer(QPoint position);

private:
    Maze m_maze;
    QList<QPoint> m_route;
};

} // namespace lc::maze
