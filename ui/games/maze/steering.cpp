#include "ui/games/maze/steering.h"

#include <cmath>

namespace lc::race {
namespace {

/// How far from its cell's middle a runner has to be for the opening in the next cell to count as a near miss.
constexpr qreal nearMissOffset = 0.12;
/// A push across that is a smaller share than this of the push ahead is taken to be unintended.
constexpr qreal leastIntendedShare = 0.35;
/// How far from the middle of a passage a slanting push may take the runner, in cells.
constexpr qreal largestOffCentre = 0.22;
constexpr qreal centringStrength = 3;

bool isOpen(const maze::Maze& maze, QPoint cell, QPoint way) {
    const int wall = way.x() != 0  ? (way.x() > 0 ? MazeCarver::Right : MazeCarver::Left)
                     : way.y() > 0 ? MazeCarver::Bottom
                                   : MazeCarver::Top;
    return (maze.walls(cell) & wall) == 0;
}

/// Along `way`, while drifting by `drift` cells towards `across`.
maze::Stick heading(QPoint way, QPoint across, qreal drift, qreal strength) {
    const QPointF push = QPointF(way) + QPointF(across) * drift * centringStrength;
    return maze::stickToward(push * strength / std::hypot(push.x(), push.y()));
}

} // namespace

maze::Stick steer(const maze::Maze& maze, QPoint position, QPointF push) {
    if (push.isNull())
        return {};
    const qreal strength = std::min(1.0, std::hypot(push.x(), push.y()));
    const QPoint horizontal(push.x() < 0 ? -1 : 1, 0);
    const QPoint vertical(0, push.y() < 0 ? -1 : 1);
    const bool isLevel = std::abs(push.x()) >= std::abs(push.y());
    const QPoint ahead = isLevel ? horizontal : vertical;
    const QPoint aside = isLevel ? vertical : horizontal;
    const qreal share = QPointF::dotProduct(push, aside) / QPointF::dotProduct(push, ahead);

    const QPoint cell = maze::cellOf(position);
    const QPointF off = maze::inCells(position - maze::middleOf(cell));
    const qreal offAside = QPointF::dotProduct(off, aside);
    const qreal offAhead = QPointF::dotProduct(off, ahead);
    if (isOpen(maze, cell, ahead))
        return heading(ahead, aside, largestOffCentre * share - offAside, strength);
    if (share >= leastIntendedShare)
        return isOpen(maze, cell, aside) ? heading(aside, ahead, largestOffCentre - offAhead, strength)
                                         : maze::stickToward(push);
    const QPoint nearer = offAside < 0 ? -aside : aside;
    if (std::abs(offAside) >= nearMissOffset && isOpen(maze, cell, nearer) && isOpen(maze, cell + nearer, ahead))
        return heading(nearer, ahead, largestOffCentre - offAhead, strength);
    return maze::stickToward(push);
}

} // namespace lc::race
