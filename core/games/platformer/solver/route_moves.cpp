#include "core/games/platformer/solver/route_map.h"

#include <numeric>

namespace lc::platformer {
namespace {

constexpr int mostSpots = 300'000;
constexpr qint64 mostLayerCells = 6'000'000;
constexpr int mostLayers = 256;
constexpr int driftPerColumn = 4;
constexpr int driftPerRow = 2;
constexpr int longestDrift = 32 * driftPerColumn;
/// The rows that the two jumps in the air add, and the columns.
constexpr int airJumpRows = 9;
constexpr int airJumpColumns = 11;

} // namespace

Tile RouteMap::tileAt(Point cell) const {
    return m_compiled.grid().contains(cell) ? m_compiled.grid().at(cell) : Tile{Air};
}

std::optional<Point> RouteMap::touched(Point feet, Role role) const {
    if (m_compiled.pieces().has(role)) {
        for (const Point cell : {feet - Point(0, 1), feet}) {
            if (behaviourOf(tileAt(cell)).role == role)
                return cell;
        }
    }
    return std::nullopt;
}

bool RouteMap::isSolidIn(int layer, Point cell) const {
    if (!m_compiled.grid().contains(cell))
        return m_compiled.physics() == Physics::Classic;
    return tileAt(cell) != Air && Terrain(m_compiled, m_layers[layer].state).isSolidAt(cell);
}

int RouteMap::layerOf(const State& state) {
    const quint64 key = lockKeyOf(*state.pieces);
    if (const auto known = m_layerNumbers.find(key); known != m_layerNumbers.end())
        return known->second;
    const int count = static_cast<int>(m_layers.size());
    const int cells = ObjectMarks::cellCountOf(m_compiled.grid());
    if (count > 0 && (count == mostLayers || qint64{count} * cells > mostLayerCells || !mayGrow()))
        return -1;
    m_budget.spend(cells / 16);
    m_layers.push_back({state, Traffic(m_compiled, state, m_budget), std::vector<int>(cells, -1)});
    // Crumbling blocks count as whole, since they come back.
    m_layers.back().state.pieces.edit().crumbling.clear();
    return m_layerNumbers[key] = count;
}

/// Stays in its layer if there is no room for another.
template <typename Change>
void RouteMap::changeLayer(Flight& flight, Change change) {
    State state = m_layers[flight.layer].state;
    change(state.pieces.edit());
    m_budget.spend(4 + costOfPieces(*state.pieces) / 32);
    if (const int layer = layerOf(state); layer >= 0)
        flight.layer = layer;
}

bool RouteMap::enter(Flight& flight, Point cell, bool isDown, int& effort) {
    const TileBehaviour& behaviour = behaviourOf(tileAt(cell));
    if (behaviour.isDeadly || behaviour.role == Role::Stabs || (isDown && behaviour.solidity == Solidity::FromAbove))
        return false;
    if (behaviour.role == Role::Crumbles) {
        effort += isDown ? 4 : m_compiled.pieces().cannons().empty() ? 100 : 20;
        return true;
    }
    if (behaviour.role == Role::Locks && isSolidIn(flight.layer, cell) &&
        m_layers[flight.layer].state.pieces->keys.at(behaviour.colour) > 0) {
        changeLayer(flight, [&](PieceState& pieces) {
            pieces.openDoors.set(m_compiled.pieces().numberAt(Terrain(m_compiled).indexOf(cell)));
            --pieces.keys.at(behaviour.colour);
        });
    }
    return !isSolidIn(flight.layer, cell);
}

void RouteMap::touch(Flight& flight, Point before) {
    const PieceLayout& layout = m_compiled.pieces();
    const auto numberAt = [&](Point cell) { return layout.numberAt(Terrain(m_compiled).indexOf(cell)); };
    const auto entered = [&](Role role) { return touched(before, role) ? std::nullopt : touched(flight.feet, role); };
    for (const Point cell : {flight.feet - Point(0, 1), flight.feet}) {
        const TileBehaviour& behaviour = behaviourOf(tileAt(cell));
        if (behaviour.role == Role::Unlocks && !m_layers[flight.layer].state.pieces->takenKeys.test(numberAt(cell))) {
            changeLayer(flight, [&](PieceState& pieces) {
                pieces.takenKeys.set(numberAt(cell));
                ++pieces.keys.at(behaviour.colour);
            });
        }
    }
    if (const std::optional<Point> portal = entered(Role::Teleports)) {
        const std::optional<Point> partner = layout.partnerOf(numberAt(*portal));
        const Terrain terrain(m_compiled, m_layers[flight.layer].state);
        const std::optional<Box> box = partner ? terrain.placedIn(*partner, playerWidth, playerHeight) : std::nullopt;
        if (box && box->bottom <= m_compiled.bounds().bottom)
            flight.feet = {cellOf(box->centre().x()), cellOf(box->bottom - 1)};
    }
    if (entered(Role::Switches))
        changeLayer(flight, [](PieceState& pieces) { pieces.isSwitched = !pieces.isSwitched; });
}

/// Gives the flight what a jump, a spring or a bounce from its cell would.
void RouteMap::land(Flight& flight) const {
    const bool isAthletic = m_compiled.physics() == Physics::Athletic;
    const int boost = isAthletic && m_compiled.total(Collectible::Dumbbell) > 0 ? 3 : 0;
    const auto launch = [&](int rows, int columns) {
        flight.rise = std::max(flight.rise, rows + (isAthletic ? airJumpRows : 0) + boost + m_slack);
        const int drift = (columns + (isAthletic ? airJumpColumns : 0) + boost + 2 * m_slack) * driftPerColumn;
        for (qint16& each : flight.drift)
            each = static_cast<qint16>(std::max<int>(each, drift));
    };
    const int index = ObjectMarks::indexOf(m_compiled.grid(), flight.feet);
    const int marks = m_objects.marks[index];
    const Point below = flight.feet + Point(0, 1);
    const TileBehaviour& ground = behaviourOf(tileAt(below));
    const std::vector<bool>& isBouncy = m_layers[flight.layer].traffic.isBouncy;
    if (ground.role == Role::Throws)
        launch(9, isAthletic ? 9 : 12);
    else if (ground.role == Role::Slips || ground.role == Role::Carries)
        launch(4, isAthletic ? 16 : 13);
    else if (ground.solidity == Solidity::FromAbove || ground.role == Role::Climbs || isSolidIn(flight.layer, below))
        launch(4, isAthletic ? 7 : 9);
    if ((marks & (ObjectMarks::Floor | ObjectMarks::MovingFloor)) != 0 || touched(flight.feet, Role::Climbs))
        launch(5, isAthletic ? 7 : 9);
    if ((marks & ObjectMarks::Bouncy) != 0 || (!isBouncy.empty() && isBouncy[index]))
        launch(6, isAthletic ? 8 : 10);
}

std::optional<RouteMap::Flight> RouteMap::moved(const Flight& from, Point by, int& effort) {
    const PlainGrid& grid = m_compiled.grid();
    const bool isAthletic = m_compiled.physics() == Physics::Athletic;
    Flight to = from;
    to.feet = from.feet + by;
    if (to.feet.x() < 0 || to.feet.x() >= grid.width() || to.feet.y() < -1 || to.feet.y() >= grid.height() ||
        (m_objects.marks[ObjectMarks::indexOf(grid, to.feet)] & ObjectMarks::Closed) != 0)
        return std::nullopt;
    int change = by.y() * driftPerRow;
    if (by.x() != 0) {
        const int side = by.x() < 0 ? 0 : 1;
        if (from.drift[2] <= 0)
            return std::nullopt;
        // The drift of a spot may come from the far side of a gap, which then only seems narrow.
        effort += from.drift.at(side) > 0 ? 0 : 8;
        to.drift.at(1 - side) = 0;
        change = -driftPerColumn;
    } else if (by.y() > 0) {
        to.rise = isAthletic && (from.rise == savedJumps || from.rise >= airJumpRows) ? savedJumps : 0;
    } else if (from.rise == savedJumps) {
        // To let them be used anywhere would multiply the spots by ten.
        const auto isRoof = [&](int side) { return isSolidIn(from.layer, from.feet + Point(side, -2)); };
        const bool isPrize = (m_objects.marks[ObjectMarks::indexOf(grid, from.feet)] & ObjectMarks::Prize) != 0;
        if (!isRoof(-1) && !isRoof(1) && !isPrize && tileAt(from.feet) == Air)
            return std::nullopt;
        to.rise = airJumpRows - 1;
    } else if (--to.rise < 0) {
        return std::nullopt;
    }
    for (qint16& each : to.drift)
        each = static_cast<qint16>(std::clamp(each + change, 0, longestDrift));
    if ((by.y() >= 0 && !enter(to, to.feet, by.y() > 0, effort)) ||
        (by.y() <= 0 && !enter(to, to.feet - Point(0, 1), false, effort)))
        return std::nullopt;
    touch(to, from.feet);
    land(to);
    return to;
}

template <typename Visit>
void RouteMap::forEachMove(const Flight& from, Visit visit) {
    m_budget.spend(10);
    for (const Point by : {Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)}) {
        int effort = 1;
        if (const std::optional<Flight> to = moved(from, by, effort))
            visit(*to, std::min(effort, highestEffort));
    }
    // The player may yet send a walker or a shot to a switch that it does not reach by itself.
    const Traffic& traffic = m_layers[from.layer].traffic;
    if (m_compiled.pieces().has(Role::Switches) && !traffic.isBouncy.empty() &&
        (traffic.flipsSwitch || tileAt(from.feet + Point(0, 1)) == Crumble)) {
        Flight to = from;
        changeLayer(to, [](PieceState& pieces) { pieces.isSwitched = !pieces.isSwitched; });
        land(to);
        visit(to, traffic.flipsSwitch ? 6 : highestEffort);
    }
}

bool RouteMap::mayGrow() {
    m_isWhole = m_isWhole && spotCount() < mostSpots && m_budget.stepsSpent() < m_lastStep && !m_budget.isUsedUp();
    return m_isWhole;
}

void RouteMap::flood(const Flight& first) {
    const auto arrive = [&](const Flight& flight, int /*effort*/) {
        Layer& layer = m_layers[flight.layer];
        int number = find(flight);
        bool isBetter = number < 0;
        if (number < 0) {
            number = spotCount();
            m_spots.push_back(
                {flight, std::exchange(layer.spotAt[ObjectMarks::indexOf(m_compiled.grid(), flight.feet)], number)});
        }
        Spot& spot = m_spots[number];
        for (size_t way = 0; way < spot.drift.size(); ++way) {
            isBetter = isBetter || flight.drift[way] > spot.drift[way];
            spot.drift[way] = std::max(spot.drift[way], flight.drift[way]);
        }
        if (isBetter && !std::exchange(spot.isWaiting, true))
            layer.waiting.push_back(number);
    };
    arrive(first, 0);
    // The newest layer first, so that a level with too many keys still gets one way through all of them.
    for (int layer = static_cast<int>(m_layers.size()) - 1; layer >= 0 && m_isWhole;) {
        std::deque<int>& waiting = m_layers[layer].waiting;
        if (waiting.empty()) {
            --layer;
            continue;
        }
        for (; !waiting.empty() && mayGrow(); waiting.pop_front()) {
            m_spots[waiting.front()].isWaiting = false;
            forEachMove(Flight(m_spots[waiting.front()]), arrive);
        }
        layer = static_cast<int>(m_layers.size()) - 1;
    }
}

void RouteMap::link() {
    std::vector<std::pair<int, SpotEffort>> moves;
    m_firstMoves.assign(m_spots.size() + 1, 0);
    for (int from = 0; from < spotCount() && !m_budget.isUsedUp(); ++from) {
        forEachMove(m_spots[from], [&](const Flight& flight, int effort) {
            if (const int to = find(flight); to >= 0) {
                moves.emplace_back(to, SpotEffort{from, effort});
                ++m_firstMoves[to];
            }
        });
    }
    std::partial_sum(m_firstMoves.begin(), m_firstMoves.end(), m_firstMoves.begin());
    m_moves.resize(moves.size());
    for (const auto& [to, move] : moves)
        m_moves[--m_firstMoves[to]] = move;
}

} // namespace lc::platformer
