#pragma once

#include "core/engine/point.h"
#include "core/engine/random.h"

#include <array>
#include <vector>

namespace lc {

/// Carves a perfect maze by recursive backtracking from the top left, a step at a time or all at once.
class MazeCarver {
public:
    enum Wall { Top = 1, Right = 2, Bottom = 4, Left = 8, AllWalls = 15 };

    /// The way to a neighbour, and the wall between as each of the two cells has it.
    struct Side {
        Point offset;
        Wall here;
        Wall there;
    };
    static constexpr std::array<Side, 4> sides{
        {{{0, -1}, Top, Bottom}, {{1, 0}, Right, Left}, {{0, 1}, Bottom, Top}, {{-1, 0}, Left, Right}}};

    MazeCarver(int width, int height, std::uint32_t seed);

    /// Opens one wall or backs up one cell. False once the maze is whole.
    bool step();
    void finish();

    int width() const { return m_width; }
    int height() const { return m_height; }
    /// The sum of the walls that stand around the cell.
    int walls(Point cell) const { return m_walls[indexOf(cell)]; }
    /// The way back to the start; the carver stands on its last cell.
    const std::vector<Point>& trail() const { return m_trail; }

private:
    int indexOf(Point cell) const { return cell.y() * m_width + cell.x(); }

    int m_width;
    int m_height;
    Random m_random;
    std::vector<std::uint8_t> m_walls;
    std::vector<Point> m_trail{Point(0, 0)};
};

} // namespace lc
