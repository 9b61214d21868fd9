#include "core/games/maze/maze_bot.h"

namespace lc::maze {

Stick MazeBot::steer(QPoint position) {
    const QPoint cell = cellOf(position);
    if (const qsizetype passed = m_route.indexOf(cell); passed >= 0)
        m_route.remove(0, passed);
    else
        m_route = routeThrough(m_maze, cell, m_maze.home());
    return m_route.size() < 2 ? Stick() : stickToward(middleOf(m_route[1]) - position);
}

} // namespace lc::maze
