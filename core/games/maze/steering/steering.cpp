#include "core/games/maze/steering/steering.h"

#include <algorithm>
#include <cmath>

namespace lc::maze {
namespace {

/// How far from its cell's middle a runner has to be for the opening in the next cell to count as a near miss.
constexpr double nearMissOffset = 0.12;
/// A push across that is a smaller share than this of the push ahead is taken to be unintended.
constexpr double leastIntendedShare = 0.35;
/// How far from the middle of a passage a slanting push may take the runner, in cells.
constexpr double largestOffCentre = 0.22;
constexpr double centringStrength = 3;

bool isOpen(const Maze& maze, Point cell, Point way) {
    const int wall = way.x() != 0  ? (way.x() > 0 ? MazeCarver::Right : MazeCarver::Left)
                     : way.y() > 0 ? MazeCarver::Bottom
                                   : MazeCarver::Top;
    return (maze.walls(cell) & wall) == 0;
}

/// Along `way`, while drifting by `drift` cells towards `across`.
Stick heading(Point way, Point across, double drift, double strength) {
    const double x = way.x() + across.x() * drift * centringStrength;
    const double y = way.y() + across.y() * drift * centringStrength;
    const double scale = strength / std::sqrt(x * x + y * y);
    return stickToward(x * scale, y * scale);
}

} // namespace

Stick stickToward(double x, double y) {
    if (!std::isfinite(x) || !std::isfinite(y))
        return {};
    const double longest = std::max({1.0, std::abs(x), std::abs(y)});
    return {static_cast<int>(std::round(x / longest * Stick::full)),
            static_cast<int>(std::round(y / longest * Stick::full))};
}

Stick steer(const Maze& maze, Point position, double x, double y) {
    if (x == 0 && y == 0)
        return {};
    const double strength = std::min(1.0, std::sqrt(x * x + y * y));
    const Point horizontal(x < 0 ? -1 : 1, 0);
    const Point vertical(0, y < 0 ? -1 : 1);
    const bool isLevel = std::abs(x) >= std::abs(y);
    const Point ahead = isLevel ? horizontal : vertical;
    const Point aside = isLevel ? vertical : horizontal;
    const double share = std::abs(isLevel ? y / x : x / y);

    const Point cell = cellOf(position);
    const Point off = position - middleOf(cell);
    const auto cellsAlong = [&](Point way) { return (off.x() * way.x() + off.y() * way.y()) / double{cellUnits}; };
    const double offAside = cellsAlong(aside);
    const double offAhead = cellsAlong(ahead);
    if (isOpen(maze, cell, ahead))
        return heading(ahead, aside, largestOffCentre * share - offAside, strength);
    if (share >= leastIntendedShare)
        return isOpen(maze, cell, aside) ? heading(aside, ahead, largestOffCentre - offAhead, strength)
                                         : stickToward(x, y);
    const Point nearer = offAside < 0 ? aside * -1 : aside;
    if (std::abs(offAside) >= nearMissOffset && isOpen(maze, cell, nearer) && isOpen(maze, cell + nearer, ahead))
        return heading(nearer, ahead, largestOffCentre - offAhead, strength);
    return stickToward(x, y);
}

} // namespace lc::maze
