#include "core/games/maze/rules/runner.h"

#include <algorithm>

namespace lc::maze {
namespace {

/// The square root, rounded up.
int rootAbove(int square) {
    int low = 0;
    int high = 1 << 15;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (middle * middle < square)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/// Rounds towards zero, so that the result is never longer than asked.
Point shortened(Point vector, int length) {
    if (vector.squaredLength() <= length * length)
        return vector;
    constexpr int fine = 64;
    const int actual = rootAbove((vector * fine).squaredLength());
    return {vector.x() * length * fine / actual, vector.y() * length * fine / actual};
}

/// Pushes a place within a cell out of the post at the nearest corner. In a perfect maze a wall ends at or passes
/// through every corner, so each has a post.
Point clearOfPost(Point place) {
    const Point post(place.x() < cellUnits / 2 ? 0 : cellUnits, place.y() < cellUnits / 2 ? 0 : cellUnits);
    const Point away = place - post;
    if (away.squaredLength() >= runnerRadius * runnerRadius || away == Point())
        return place;
    constexpr int fine = 64;
    const int distance = rootAbove((away * fine).squaredLength()) - 1;
    const auto stretched = [&](int part) {
        const int length = (std::abs(part) * runnerRadius * fine + distance - 1) / distance;
        return std::min(length, runnerRadius) * (part < 0 ? -1 : 1);
    };
    return post + Point(stretched(away.x()), stretched(away.y()));
}

/// The nearest position at which the disc touches nothing. A step is shorter than the radius, so the centre never
/// reaches a wall, and only those of its own cell matter.
Point clearOfWalls(const Maze& maze, Point position) {
    const Point corner = cellOf(position) * cellUnits;
    const int walls = maze.walls(cellOf(position));
    const auto margin = [&](MazeCarver::Wall wall) { return (walls & wall) != 0 ? runnerRadius : 0; };
    const Point place = position - corner;
    return corner +
           clearOfPost({std::clamp(place.x(), margin(MazeCarver::Left), cellUnits - margin(MazeCarver::Right)),
                        std::clamp(place.y(), margin(MazeCarver::Top), cellUnits - margin(MazeCarver::Bottom))});
}

} // namespace

Point step(const Maze& maze, Point position, Stick stick) {
    const auto units = [](int push) { return std::clamp(push, -Stick::full, Stick::full) * stepUnits / Stick::full; };
    // Being pushed round a post can lengthen a move; a shorter one then keeps to the speed limit.
    for (int length = stepUnits; length > 0; length -= 2) {
        const Point next = clearOfWalls(maze, position + shortened({units(stick.x), units(stick.y)}, length));
        if ((next - position).squaredLength() <= stepUnits * stepUnits)
            return next;
    }
    return position;
}

bool isHome(const Maze& maze, Point position) {
    return cellOf(position) == maze.home();
}

} // namespace lc::maze
