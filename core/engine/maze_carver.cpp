#include "core/engine/maze_carver.h"

namespace lc {

MazeCarver::MazeCarver(int width, int height, std::uint32_t seed)
    : m_width(width), m_height(height), m_random(seed), m_walls(static_cast<std::size_t>(width) * height, AllWalls) {}

bool MazeCarver::step() {
    if (m_trail.empty())
        return false;

    const Point here = m_trail.back();
    std::array<Side, 4> untouched{};
    int count = 0;
    for (const Side& side : sides) {
        const Point next = here + side.offset;
        if (next.x() >= 0 && next.y() >= 0 && next.x() < m_width && next.y() < m_height && walls(next) == AllWalls)
            untouched[count++] = side;
    }
    if (count == 0) {
        m_trail.pop_back();
        return !m_trail.empty();
    }
    const Side side = untouched[m_random.below(count)];
    m_walls[indexOf(here)] -= side.here;
    m_walls[indexOf(here + side.offset)] -= side.there;
    m_trail.push_back(here + side.offset);
    return true;
}

void MazeCarver::finish() {
    while (step()) {
    }
}

} // namespace lc
