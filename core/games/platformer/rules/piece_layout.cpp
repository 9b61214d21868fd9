#include "core/games/platformer/rules/piece_layout.h"

#include "core/games/platformer/rules/terrain.h"

#include <numeric>

namespace lc::platformer {
namespace {

Box flyerBoxIn(Point cell) {
    return Box().moved(Box::ofCell(cell).centre()).grown(enemySize / 2, enemySize / 2);
}

FlyerPath flyerPathFrom(const Terrain& terrain, Point cell) {
    const Box box = flyerBoxIn(cell);
    const int behind = -terrain.roomAcross(box, -flyerReach);
    const int ahead = terrain.roomAcross(box, flyerReach);
    const Box lane{box.left - behind, box.top, box.right + ahead, box.bottom};
    return {cell, Motion::bouncing({1, 0}, behind, ahead, enemySpeed), -terrain.roomDown(lane, -unitsPerTile),
            terrain.roomDown(lane, unitsPerTile)};
}

} // namespace

Box FlyerPath::boxAt(int tick) const {
    // Each half of the wave is a parabola, which whole numbers give alike everywhere.
    constexpr int half = flyerWaveTicks / 2;
    const int gone = tick % half;
    const int height = tick % flyerWaveTicks < half ? -above : below;
    return flyerBoxIn(cell).moved(across.offsetAt(tick).x(), height * 4 * gone * (half - gone) / (half * half));
}

Box FlyerPath::travel() const {
    const Box lane = across.travelOf(flyerBoxIn(cell));
    return {lane.left, lane.top - above, lane.right, lane.bottom + below};
}

std::int64_t FlyerPath::period() const {
    return std::lcm<std::int64_t, std::int64_t>(across.period(), flyerWaveTicks);
}

PieceLayout::PieceLayout(const Terrain& terrain) : m_numbers(terrain.grid().cellCount(), -1) {
    const PlainGrid& grid = terrain.grid();
    std::vector<Box> travels;
    for (int index = 0; index < grid.cellCount(); ++index) {
        const TileBehaviour& behaviour = behaviourOf(grid.at(index));
        const auto addTo = [&](std::vector<Point>& list) {
            m_numbers[index] = static_cast<int>(list.size());
            list.push_back(grid.cellAt(index));
        };
        m_roles |= 1 << static_cast<int>(behaviour.role);
        if (behaviour.role == Role::Unlocks)
            addTo(m_keys);
        if (behaviour.role == Role::Teleports)
            addTo(m_portals);
        if (behaviour.role == Role::Fires)
            addTo(m_cannons);
        if (behaviour.spawns == Spawn::WalkingEnemy)
            addTo(m_walkers);
        if (behaviour.role == Role::Locks && m_numbers[index] < 0)
            addDoor(grid, grid.cellAt(index));
        if (behaviour.spawns == Spawn::FlyingEnemy)
            travels.push_back(m_flyers.emplace_back(flyerPathFrom(terrain, grid.cellAt(index))).travel());
    }
    m_flyerTree = BoxTree(travels);
}

PieceLayout PieceLayout::stillOnly() const {
    PieceLayout still = *this;
    still.m_cannons.clear();
    still.m_walkers.clear();
    still.m_flyers.clear();
    still.m_flyerTree = {};
    return still;
}

void PieceLayout::addDoor(const PlainGrid& grid, Point first) {
    const Tile tile = grid.at(first);
    Door door{behaviourOf(tile).colour};
    const auto join = [&](Point cell) {
        const int index = cell.y() * grid.width() + cell.x();
        if (grid.contains(cell) && grid.at(index) == tile && m_numbers[index] < 0) {
            m_numbers[index] = static_cast<int>(m_doors.size());
            door.cells.push_back(cell);
        }
    };
    join(first);
    for (size_t next = 0; next != door.cells.size();) {
        const Point cell = door.cells[next++];
        for (const Point side : {Point(0, -1), Point(-1, 0), Point(1, 0), Point(0, 1)})
            join(cell + side);
    }
    m_doors.push_back(std::move(door));
}

std::optional<Point> PieceLayout::partnerOf(int portal) const {
    const int partner = portal ^ 1;
    return partner < std::ssize(m_portals) ? std::optional(m_portals[partner]) : std::nullopt;
}

} // namespace lc::platformer
