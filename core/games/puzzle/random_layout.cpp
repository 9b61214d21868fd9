#include "core/games/puzzle/random_layout.h"

#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/generators.h"
#include "core/games/puzzle/solver/reachability_search.h"
#include "core/games/puzzle/solver_adapter.h"

#include <numeric>

namespace lc::puzzle {
namespace {

constexpr qint64 stepsForAWay = 200'000;
/// The patrols' common period, in steps of the dangers. A short one can be learned by watching.
constexpr int longestPeriod = 120;
constexpr std::array<Tile, 6> patrolTiles{EnemyHorizontal, EnemyVertical,  SawHorizontal,
                                          SawVertical,     FireHorizontal, FireVertical};

class RandomLayout {
public:
    RandomLayout(Level blank, Random& random)
        : m_level(std::move(blank)), m_grid(m_level.grid), m_random(random),
          m_side(m_level.difficulty == Difficulty::Custom ? (m_grid.width() + m_grid.height()) / 2
                                                          : usualSide(m_level.difficulty)) {}

    Level draw() {
        drawWalls();
        if (!placeEnds())
            return m_level;
        if (m_random.chance(m_side >= 8 ? 75 : 35)) {
            for (int vents = m_side >= 12 ? m_random.between(2, 3) : 2; vents > 0; --vents)
                placeApart(Vent, m_side / 2 + 1);
        }
        for (int coins = std::min(7, m_side / 3 + m_random.between(1, 2)); coins > 0; --coins)
            placeApart(Coin, m_side / 4 + 1);
        for (int bombs = m_side / 2 - m_random.below(2); bombs > 0; --bombs)
            placeBomb();
        const QList<QPoint> way = bestWay();
        for (int dangers = std::max(1, m_side / 3 + m_random.between(0, 1)); dangers > 0; --dangers)
            placeDanger(way);
        return m_level;
    }

private:
    /// Straight runs that keep a cell's distance from each other read as rooms and corridors, and a board that is
    /// the same upside down looks built.
    void drawWalls() {
        const QPoint farCorner = m_grid.rect().bottomRight();
        for (int tries = m_grid.cellCount() / 2; tries > 0; --tries) {
            const QPoint corner = m_grid.cellAt(m_random.below(m_grid.cellCount()));
            const int length = m_random.between(m_side < 8 ? 1 : 2, std::max(2, m_side / 2));
            const QRect run = QRect(corner, m_random.chance(50) ? QSize(length, 1) : QSize(1, length)) & m_grid.rect();
            if (m_grid.copy(run.adjusted(-1, -1, 1, 1)).find(Wall).size() <= (m_random.chance(25) ? 1 : 0)) {
                m_grid.fill(run, Wall);
                m_grid.fill(QRect(farCorner - run.bottomRight(), run.size()), Wall);
            }
        }
    }

    bool placeEnds() {
        const QPoint exit = furthestFrom(m_grid, m_random.pick(m_grid.find(Empty)));
        const QPoint start = furthestFrom(m_grid, exit);
        m_grid.set(exit, Exit);
        m_grid.set(start, Start);
        return isAllOpen();
    }

    bool isAllOpen() const {
        const Board board(plainLevel(m_level));
        const std::vector<bool> open = openCells(board, board.start());
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            if (board.isWalkable(cell) && !open[cell])
                return false;
        }
        return true;
    }

    /// The empty cells at least `gap` steps from every such tile, and not beside the start.
    QList<QPoint> cellsApartFrom(Tile tile, int gap) const {
        QList<QPoint> cells = m_grid.find(Empty);
        const auto keepOff = [&](Tile kind, int distance) {
            for (const QPoint other : m_grid.find(kind))
                cells.removeIf([&](QPoint cell) { return (cell - other).manhattanLength() < distance; });
        };
        keepOff(tile, gap);
        keepOff(Start, 2);
        return cells;
    }

    void placeApart(Tile tile, int gap) {
        if (const QList<QPoint> cells = cellsApartFrom(tile, gap); !cells.isEmpty())
            m_grid.set(m_random.pick(cells), tile);
    }

    QList<QPoint> bestWay() const {
        Budget budget = Budget::ofSteps(stepsForAWay);
        const Board board(plainLevel(m_level));
        QList<QPoint> way;
        for (const Arrival& arrival : routeOf(board, movesOf(findBestWin(m_level, humanPace, budget).replay.inputs)))
            way.append(board.pointOf(arrival.cell));
        return way;
    }

    /// Right on the best way, but never so that it closes anything off.
    void placeBomb() {
        const QList<QPoint> way = bestWay();
        QList<QPoint> cells = cellsApartFrom(Bomb, 3);
        m_random.shuffle(cells);
        for (const QPoint cell : std::as_const(cells)) {
            if (!way.contains(cell))
                continue;
            m_grid.set(cell, Bomb);
            if (isAllOpen())
                return;
            m_grid.set(cell, Empty);
        }
    }

    void placeDanger(const QList<QPoint>& way) {
        QList<QPoint> cells = m_grid.find(Empty);
        m_random.shuffle(cells);
        for (const QPoint cell : std::as_const(cells)) {
            m_grid.set(cell, m_random.pick(patrolTiles));
            const Board board(plainLevel(m_level));
            const auto [first, last] = laneOf(board, board.cellOf(cell));
            if (takeLane(QRect(board.pointOf(first), board.pointOf(last)), way))
                return;
            m_grid.set(cell, Empty);
        }
    }

    /// A good lane has three cells or more, meets the way, keeps off the start and holds no other danger.
    bool takeLane(const QRect& lane, const QList<QPoint>& way) {
        const QList<Tile> tiles = m_grid.copy(lane).tiles();
        const int period = std::lcm(m_period, 2 * (static_cast<int>(tiles.size()) - 1));
        if (tiles.size() < 3 || period > longestPeriod || tiles.contains(Start) ||
            std::count_if(tiles.begin(), tiles.end(), isDanger) > 1 ||
            std::none_of(way.begin(), way.end(), [&](QPoint cell) { return lane.contains(cell); }))
            return false;
        m_period = period;
        return true;
    }

    Level m_level;
    Grid& m_grid;
    Random& m_random;
    /// Decides how many of each thing there are.
    int m_side;
    int m_period = 1;
};

} // namespace

Level randomLayoutLevel(const Level& blank, Random& random) {
    return RandomLayout(blank, random).draw();
}

} // namespace lc::puzzle
