#include "core/games/puzzle/generators.h"

#include "core/engine/maze_carver.h"
#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {
namespace {

constexpr std::array fourWays{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)};

/// Where the maze's cells lie along a side. A frame of wall goes round sides that can spare it; on an even side
/// two of the lines lie a tile further apart, so that the maze still fills the board.
QList<int> mazeLines(int side, Random& random) {
    const int frame = side >= 7 ? 1 : 0;
    const int room = side - 2 * frame;
    const int count = (room + 1) / 2;
    const int stretched = room % 2 == 0 ? random.between(1, count - 1) : count;
    QList<int> lines;
    for (int line = 0; line < count; ++line)
        lines.append(frame + 2 * line + (line >= stretched ? 1 : 0));
    return lines;
}

Grid carvedMaze(QSize size, const QList<int>& columns, const QList<int>& rows, quint32 seed) {
    MazeCarver carver(static_cast<int>(columns.size()), static_cast<int>(rows.size()), seed);
    carver.finish();
    Grid grid(size, Wall);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < columns.size(); ++x) {
            const QPoint here(columns[x], rows[y]);
            if ((carver.walls({x, y}) & MazeCarver::Right) == 0)
                grid.fill(QRect(here, QPoint(columns[x + 1], rows[y])), Empty);
            if ((carver.walls({x, y}) & MazeCarver::Bottom) == 0)
                grid.fill(QRect(here, QPoint(columns[x], rows[y + 1])), Empty);
        }
    }
    return grid;
}

/// The carver always sets out from the same corner, so this gives small mazes four times the variety.
Grid mirroredAtRandom(const Grid& grid, Random& random) {
    const bool across = random.chance(50);
    const bool down = random.chance(50);
    Grid mirrored(grid.size());
    for (int index = 0; index < grid.cellCount(); ++index) {
        const QPoint cell = grid.cellAt(index);
        const int x = across ? grid.width() - 1 - cell.x() : cell.x();
        const int y = down ? grid.height() - 1 - cell.y() : cell.y();
        mirrored.set(QPoint(x, y), grid.at(index));
    }
    return mirrored;
}

bool isDeadEnd(const Grid& grid, QPoint cell) {
    const auto isOpen = [&](QPoint way) { return grid.contains(cell + way) && grid.at(cell + way) != Wall; };
    return std::count_if(fourWays.begin(), fourWays.end(), isOpen) == 1;
}

/// The dead end with the longest walk from `start`, among those that also look far: two thirds of the way across and
/// down. An exit anywhere else would shut off what lies behind it.
std::optional<QPoint> farDeadEnd(const Grid& grid, QPoint start, int fewestSteps) {
    const QList<int> steps = stepsFrom(grid, start);
    std::optional<QPoint> best;
    for (int index = 0; index < grid.cellCount(); ++index) {
        const QPoint cell = grid.cellAt(index);
        const bool looksFar = std::abs(cell.x() - start.x()) >= grid.width() * 2 / 3 &&
                              std::abs(cell.y() - start.y()) >= grid.height() * 2 / 3;
        if (looksFar && steps[index] >= fewestSteps && isDeadEnd(grid, cell)) {
            best = cell;
            fewestSteps = steps[index] + 1;
        }
    }
    return best;
}

} // namespace

QList<int> stepsFrom(const Grid& grid, QPoint from) {
    QList<int> steps(grid.cellCount(), -1);
    steps[grid.indexOf(from)] = 0;
    QList<QPoint> pending{from};
    for (qsizetype next = 0; next < pending.size(); ++next) {
        const QPoint here = pending[next];
        for (const QPoint way : fourWays) {
            const QPoint cell = here + way;
            if (grid.contains(cell) && grid.at(cell) != Wall && grid.at(cell) != Bomb &&
                steps[grid.indexOf(cell)] < 0) {
                steps[grid.indexOf(cell)] = steps[grid.indexOf(here)] + 1;
                pending.append(cell);
            }
        }
    }
    return steps;
}

QPoint furthestFrom(const Grid& grid, QPoint from) {
    const QList<int> steps = stepsFrom(grid, from);
    return grid.cellAt(static_cast<int>(std::max_element(steps.begin(), steps.end()) - steps.begin()));
}

Grid starterGrid(QSize size, quint32 seed) {
    Random random(seed);
    Grid grid(size, Wall);
    const int frame = std::min(size.width(), size.height()) >= 7 ? 1 : 0;
    const QRect room = grid.rect().adjusted(frame, frame, -frame, -frame);
    grid.fill(room, Empty);

    // A wall that touches no other, even at a corner, cannot close anything off.
    const QRect inner = room.adjusted(1, 1, -1, -1);
    for (int tries = inner.width() * inner.height() / 3 + 1; tries > 0; --tries) {
        const int x = random.between(inner.left(), inner.right());
        const int y = random.between(inner.top(), inner.bottom());
        const QRect piece = QRect(QPoint(x, y), random.chance(50) ? QSize(2, 1) : QSize(1, 2)) & inner;
        if (grid.copy(piece.adjusted(-1, -1, 1, 1)).find(Wall).isEmpty())
            grid.fill(piece, Wall);
    }

    const bool mirrored = random.chance(50);
    grid.set(mirrored ? room.bottomLeft() : room.topLeft(), Start);
    grid.set(mirrored ? room.topRight() : room.bottomRight(), Exit);
    QList<QPoint> floor = grid.find(Empty);
    random.shuffle(floor);
    for (const QPoint cell : floor.first(std::clamp<qsizetype>(floor.size() / 16, 1, 8)))
        grid.set(cell, Coin);
    return grid;
}

Grid mazeGrid(QSize size, quint32 seed) {
    Random random(seed);
    const QList<int> columns = mazeLines(size.width(), random);
    const QList<int> rows = mazeLines(size.height(), random);
    const int cornerToCorner = size.width() + size.height() - 2;
    // A small maze may have no dead end that will do.
    for (;;) {
        Grid grid = carvedMaze(size, columns, rows, random.next());
        const QPoint start(columns.first(), random.chance(50) ? rows.first() : rows.last());
        if (const std::optional<QPoint> exit = farDeadEnd(grid, start, cornerToCorner)) {
            grid.set(start, Start);
            grid.set(*exit, Exit);
            return mirroredAtRandom(grid, random);
        }
    }
}

} // namespace lc::puzzle
