#pragma once

#include "core/games/maze/rules_adapter.h"

namespace lc::maze {

/// Steers a runner home from anywhere.
class MazeBot {
public:
    explicit MazeBot(Maze maze) : m_maze(std::move(maze)) {}

    /// Neutral once home.
    Stick steer(QPoint position) {
        const QPoint cell = cellOf(position);
        if (const qsizetype passed = m_route.indexOf(cell); passed >= 0)
            m_route.remove(0, passed);
        else
            m_route = routeThrough(m_maze, cell, m_maze.home());
        return m_route.size() < 2 ? Stick() : stickToward(middleOf(m_route[1]) - position);
    }

private:
    Maze m_maze;
    QList<QPoint> m_route;
};

} // namespace lc::maze
