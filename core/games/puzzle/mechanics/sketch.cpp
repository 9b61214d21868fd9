#include "core/games/puzzle/mechanics/sketch.h"

namespace lc::puzzle {
namespace {

/// In the order of PaddedGrid::sides.
constexpr std::array<Tile, 4> beltsBySide{BeltUp, BeltDown, BeltLeft, BeltRight};
constexpr std::array<Tile, 4> lasersBySide{LaserUp, LaserDown, LaserLeft, LaserRight};
constexpr int anyDistance = 1000;

template <typename Holds>
std::vector<int> cellsWhere(const PaddedGrid& grid, Holds holds) {
    std::vector<int> cells;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (holds(grid.at(cell)) && grid.contains(grid.pointOf(cell)))
            cells.push_back(cell);
    }
    return cells;
}

/// The cells that can be walked to from `from` without crossing a wall or `barrier`, nearest first.
std::vector<int> cellsAround(const PaddedGrid& grid, int from, int barrier = 0) {
    std::vector<int> cells{from};
    std::vector<bool> seen(grid.cellCount());
    seen[from] = true;
    seen[barrier] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const int side : grid.sides()) {
            if (const int cell = cells[next] + side; !seen[cell] && grid.at(cell) != Wall) {
                seen[cell] = true;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

bool isBareFloor(Tile tile) {
    return tile == Empty || tile == Ice;
}

class GridMutator {
public:
    GridMutator(PaddedGrid& grid, const std::vector<int>& route, Random& random)
        : m_grid(grid), m_route(route), m_random(random) {}

    void add(Mechanic mechanic) {
        const int place = m_random.between(1, std::max(1, static_cast<int>(m_route.size()) - 2));
        m_cell = m_route[place];
        m_before = m_route[place - 1];
        if (!isBareFloor(m_grid.at(m_cell)))
            return;
        switch (mechanic) {
        case Mechanic::Ice:
            return cover(Ice, 3);
        case Mechanic::Belts:
            return addBelts();
        case Mechanic::Keys: {
            const int colour = m_random.below(keyColourCount);
            return addLock(static_cast<Tile>(DoorRed + colour), static_cast<Tile>(KeyRed + colour));
        }
        case Mechanic::CoinDoors:
            addLock(CoinDoor, Coin);
            putBefore(Coin, anyDistance);
            return;
        case Mechanic::Switches:
            return addBlocks();
        case Mechanic::Cracks:
            return m_random.chance(50) ? cover(Cracked, 1) : divideWith(Cracked);
        case Mechanic::Pits:
            divideWith(Pit);
            return addCrate(m_before);
        case Mechanic::Plates:
            divideWith(Gate);
            return addCrate(putBefore(Plate, 14));
        case Mechanic::Lasers:
            return addLaser();
        case Mechanic::Crates:
            return addCrate(putBefore(Target, 14));
        case Mechanic::Chasers:
            return divideWith(Chaser);
        }
    }

    void change(MechanicSet mechanics) {
        const int choice = m_random.below(100);
        if (choice < 45)
            return movePiece();
        const int onRoute = m_random.pick(m_route);
        const int cell = m_random.chance(40) ? onRoute : cellNear(onRoute, 2);
        const Tile old = m_grid.at(cell);
        const Tile plain = has(mechanics, Mechanic::Ice) && touches(cell, Ice) && m_random.chance(70) ? Ice : Empty;
        if (thingOf(old) == Start || old == Exit)
            return;
        if (choice < 75) {
            m_grid.set(cell, isBareFloor(old) ? Tile{Wall} : plain);
            return;
        }
        const std::vector<Tile> floors = floorsOf(mechanics, cell);
        if (!floors.empty() && (isBareFloor(old) || old == Wall || isBelt(old)))
            m_grid.set(cell, m_random.pick(floors));
    }

private:
    /// A cell of the board at most `reach` across and down from `cell`.
    int cellNear(int cell, int reach) {
        const int x = m_grid.pointOf(cell).x() + m_random.between(-reach, reach);
        const int y = m_grid.pointOf(cell).y() + m_random.between(-reach, reach);
        return m_grid.cellOf({std::clamp(x, 0, m_grid.width() - 1), std::clamp(y, 0, m_grid.height() - 1)});
    }

    bool touches(int cell, Tile floor) const {
        const std::array<int, 4> sides = m_grid.sides();
        return std::any_of(sides.begin(), sides.end(),
                           [&](int side) { return groundOf(m_grid.at(cell + side)) == floor; });
    }

    std::vector<Tile> floorsOf(MechanicSet mechanics, int cell) {
        std::vector<Tile> floors;
        if (has(mechanics, Mechanic::Ice) && touches(cell, Ice))
            floors.push_back(Ice);
        if (has(mechanics, Mechanic::Belts))
            floors.push_back(m_random.pick(beltsBySide));
        if (has(mechanics, Mechanic::Cracks))
            floors.push_back(Cracked);
        if (has(mechanics, Mechanic::Switches))
            floors.push_back(m_random.pick(std::array<Tile, 3>{Switch, BlockUp, BlockDown}));
        if (has(mechanics, Mechanic::CoinDoors))
            floors.push_back(Coin);
        return floors;
    }

    /// The step across the hero's way onto the chosen cell.
    int across() const { return std::abs(m_cell - m_before) == 1 ? m_grid.stride() : 1; }

    /// Makes the chosen cell the one gap in a wall.
    void divideWith(Tile tile) {
        m_grid.set(m_cell, tile);
        for (const int step : {across(), -across()}) {
            for (int cell = m_cell + step; isBareFloor(m_grid.at(cell)); cell += step)
                m_grid.set(cell, Wall);
        }
    }

    bool put(Tile piece, int cell) {
        const Tile old = m_grid.at(cell);
        const bool isThing = thingOf(piece) == piece;
        if (!isBareFloor(old) && !(isThing && old == Cracked))
            return false;
        m_grid.set(cell, isThing ? stacked(piece, old) : piece);
        return true;
    }

    /// On one of the first `choices` cells round `from` on this side of the chosen cell. Gives that cell.
    int putAround(Tile piece, int from, int choices) {
        std::vector<int> cells = cellsAround(m_grid, from, m_cell);
        cells.resize(std::min(static_cast<int>(cells.size()), choices));
        m_random.shuffle(cells);
        const auto taken = std::find_if(cells.begin(), cells.end(), [&](int cell) { return put(piece, cell); });
        return taken == cells.end() ? from : *taken;
    }

    int putBefore(Tile piece, int choices) { return putAround(piece, m_before, choices); }

    void addLock(Tile lock, Tile opener) {
        divideWith(lock);
        putBefore(opener, anyDistance);
    }

    /// A switch that the hero cannot walk round is what makes the blocks a puzzle.
    void addBlocks() {
        const bool isFirst = cellsWhere(m_grid, [](Tile tile) { return groundOf(tile) == Switch; }).empty();
        if (isFirst || m_random.chance(30))
            return addLock(isFirst || m_random.chance(50) ? BlockUp : BlockDown, Switch);
        divideWith(m_random.pick(std::array<Tile, 3>{Switch, BlockUp, BlockDown}));
    }

    /// Mostly in line with where it is wanted, since few crates anywhere else can be pushed there.
    void addCrate(int goal) {
        const int side = m_random.pick(m_grid.sides());
        if (m_random.chance(40) || m_grid.at(goal + side) == Wall || m_grid.at(goal + 2 * side) == Wall ||
            !put(Crate, goal + side))
            putAround(Crate, goal, 6);
    }

    void cover(Tile floor, int reach) {
        const Point middle = m_grid.pointOf(m_cell);
        const int left = middle.x() - m_random.between(reach / 2, reach);
        const int right = middle.x() + m_random.between(reach / 2, reach);
        const int top = middle.y() - m_random.between(reach / 2, reach);
        const int bottom = middle.y() + m_random.between(reach / 2, reach);
        for (const int cell : cellsWhere(m_grid, [](Tile tile) { return tile == Empty; })) {
            const Point at = m_grid.pointOf(cell);
            if (at.x() >= left && at.x() <= right && at.y() >= top && at.y() <= bottom)
                m_grid.set(cell, floor);
        }
    }

    void addBelts() {
        int side = m_random.below(4);
        int cell = m_cell;
        for (int left = m_random.between(2, 6); left > 0 && isBareFloor(m_grid.at(cell)); --left) {
            m_grid.set(cell, beltsBySide.at(side));
            cell += m_grid.sides().at(side);
            // A quarter turn: up and down are 0 and 1, left and right 2 and 3.
            if (m_random.chance(25))
                side = (side < 2 ? 2 : 0) + m_random.below(2);
        }
    }

    void addLaser() {
        const int side = (across() == 1 ? 2 : 0) + m_random.below(2);
        const int step = m_grid.sides().at(side);
        int laser = m_cell;
        while (isBareFloor(m_grid.at(laser - step)))
            laser -= step;
        if (m_grid.at(laser - step) == Wall && m_grid.contains(m_grid.pointOf(laser - step)))
            laser -= step;
        m_grid.set(laser, lasersBySide.at(side));
        if (!put(Crate, laser + step + m_before - m_cell))
            putBefore(Crate, 6);
    }

    void movePiece() {
        const int from =
            m_random.pick(cellsWhere(m_grid, [](Tile tile) { return !isBareFloor(tile) && tile != Wall; }));
        const int to = cellNear(from, m_random.chance(75) ? 1 : 4);
        const Tile old = m_grid.at(from);
        const bool isThing = thingOf(old) != Empty;
        if (put(isThing ? thingOf(old) : old, to))
            m_grid.set(from, isThing ? groundOf(old) : Tile{behaviourOf(old).shines ? Wall : Empty});
    }

    PaddedGrid& m_grid;
    const std::vector<int>& m_route;
    Random& m_random;
    /// The cell of the route that gets an obstacle, and the one before it.
    int m_cell = 0;
    int m_before = 0;
};

} // namespace

PaddedGrid roomsWithExit(int width, int height, int floorCells, Random& random) {
    PaddedGrid grid({width, height, std::vector<Tile>(static_cast<std::size_t>(width) * height, Wall)}, Wall);
    std::vector<int> floor;
    while (std::ssize(floor) < floorCells) {
        const int across = random.between(2, 4);
        const int down = random.between(2, 4);
        const int left = floor.empty() ? (width - across) / 2 : random.between(0, width - across);
        const int top = floor.empty() ? (height - down) / 2 : random.between(0, height - down);
        PaddedGrid wider = grid;
        for (int cell = 0; cell < across * down; ++cell)
            wider.set(grid.cellOf({left + cell % across, top + cell / across}), Empty);
        const std::vector<int> joined = cellsAround(wider, grid.cellOf({left, top}));
        // A room that overlaps little leaves corners and narrow ways, unless the board is nearly full.
        const auto gained = std::ssize(joined) - std::ssize(floor);
        const bool isJoined = floor.empty() || std::find(joined.begin(), joined.end(), floor.front()) != joined.end();
        if (isJoined && (gained >= across * down - 2 || random.chance(2))) {
            grid = wider;
            floor = joined;
        }
    }
    const int start = cellsAround(grid, random.pick(floor)).back();
    grid.set(cellsAround(grid, start).back(), Exit);
    grid.set(start, Start);
    return grid;
}

void addMechanic(PaddedGrid& grid, Mechanic mechanic, const std::vector<int>& route, Random& random) {
    GridMutator(grid, route, random).add(mechanic);
}

void changeSlightly(PaddedGrid& grid, MechanicSet mechanics, const std::vector<int>& route, Random& random) {
    GridMutator(grid, route, random).change(mechanics);
}

void fillClosedFloor(PaddedGrid& grid) {
    const int start = cellsWhere(grid, [](Tile tile) { return thingOf(tile) == Start; }).front();
    const int exit = cellsWhere(grid, [](Tile tile) { return tile == Exit; }).front();
    const PaddedGrid open = grid;
    for (const int cell : cellsWhere(grid, [](Tile tile) { return tile != Wall; }))
        grid.set(cell, Wall);
    for (const int cell : cellsAround(open, start, exit))
        grid.set(cell, open.at(cell));
    grid.set(exit, Exit);
}

} // namespace lc::puzzle
