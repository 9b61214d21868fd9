#include "core/engine/maze_carver.h"

#include <QVarLengthArray>

#include <array>

namespace lc {

MazeCarver::MazeCarver(QSize size, quint32 seed)
    : m_size(size), m_random(seed), m_walls(qsizetype{size.width()} * size.height(), AllWalls) {}

bool MazeCarver::step() {
    struct Side {
        QPoint offset;
        Wall near;
        Wall far;
    };
    static constexpr std::array sides{Side{{0, -1}, Top, Bottom}, Side{{1, 0}, Right, Left}, Side{{0, 1}, Bottom, Top},
                                      Side{{-1, 0}, Left, Right}};
    if (m_trail.isEmpty())
        return false;

    const QPoint here = m_trail.last();
    QVarLengthArray<Side, 4> untouched;
    for (const Side& side : sides) {
        if (QRect(QPoint(), m_size).contains(here + side.offset) && walls(here + side.offset) == AllWalls)
            untouched.append(side);
    }
    if (untouched.isEmpty()) {
        m_trail.removeLast();
        return !m_trail.isEmpty();
    }
    const Side side = m_random.pick(untouched);
    m_walls[indexOf(here)] -= side.near;
    m_walls[indexOf(here + side.offset)] -= side.far;
    m_trail.append(here + side.offset);
    return true;
}

void MazeCarver::finish() {
    while (step()) {
    }
}

} // namespace lc
