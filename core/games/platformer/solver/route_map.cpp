#include "core/games/platformer/solver/route_map.h"

#include "core/games/platformer/solver/hash_counter.h"

namespace lc::platformer {
namespace {

Point feetCellOf(const PlainGrid& grid, const Box& player) {
    return {cellOf(player.centre().x()), std::clamp(cellOf(player.bottom - 1), -1, grid.height() - 1)};
}

} // namespace

quint64 lockKeyOf(const PieceState& pieces) {
    quint64 key = mixed(0, pieces.isSwitched ? 1 : 0);
    for (const BitSet* flags : {&pieces.takenKeys, &pieces.openDoors}) {
        for (const quint64 word : flags->words())
            key = mixed(key, static_cast<qint64>(word));
    }
    return key;
}

RouteMap::RouteMap(const CompiledLevel& compiled, const State& first, int slack, qint64 mostSteps, Budget& budget)
    : m_compiled(compiled), m_budget(budget), m_slack(slack), m_lastStep(budget.stepsSpent() + mostSteps),
      m_objects(compiled, budget) {
    // A death may lead back to the checkpoint.
    for (const State* state : {&first, first.checkpoint ? &*first.checkpoint : &first}) {
        constexpr qint16 someDrift = 32;
        Flight flight{layerOf(*state), feetCellOf(compiled.grid(), state->player()), riseLeft(*state)};
        flight.drift.fill(someDrift);
        if (flight.layer >= 0) {
            land(flight);
            flood(flight);
        }
    }
    link();
    findProspects();
}

void RouteMap::movesInto(int spot, std::vector<SpotEffort>& moves) const {
    moves.assign(m_moves.begin() + m_firstMoves[spot], m_moves.begin() + m_firstMoves[spot + 1]);
}

int RouteMap::find(const Flight& flight) const {
    int spot = m_layers[flight.layer].spotAt[ObjectMarks::indexOf(m_compiled.grid(), flight.feet)];
    while (spot >= 0 && m_spots[spot].rise != flight.rise)
        spot = m_spots[spot].nextInCell;
    return spot;
}

int RouteMap::riseLeft(const State& state) const {
    const Physics physics = m_compiled.physics();
    const qint64 speed = std::max(0, -state.fallSpeed);
    qint64 rise = speed * speed / (2 * gravity(physics));
    if (physics == Physics::Athletic) {
        for (int jump = state.jumpsUsed; jump < athleticJumps; ++jump) {
            const qint64 launch = (state.boostTicks > 0 ? boostedLaunches : plainLaunches).at(jump);
            rise += launch * launch / (2 * gravity(physics));
        }
    } else if (state.isGrounded || state.isClimbing) {
        rise = highestRise(physics, false);
    }
    const int feet = state.player().bottom - 1;
    return cellOf(feet) - cellOf(feet - static_cast<int>(rise));
}

qint64 RouteMap::locate(const State& state, std::vector<SpotEffort>& spots) const {
    spots.clear();
    const quint64 locks = lockKeyOf(*state.pieces);
    const int cell = ObjectMarks::indexOf(m_compiled.grid(), feetCellOf(m_compiled.grid(), state.player()));
    const int rise = riseLeft(state);
    if (const auto layer = m_layerNumbers.find(locks); layer != m_layerNumbers.end()) {
        for (int spot = m_layers[layer->second].spotAt[cell]; spot >= 0; spot = m_spots[spot].nextInCell) {
            const int needed = m_spots[spot].rise == savedJumps ? 5 : m_spots[spot].rise;
            spots.push_back({spot, std::max(0, needed - rise - 1)});
        }
    }
    const int pace = state.hasMomentum ? 3 * state.speedAcross / runSpeed(m_compiled.physics()) : 0;
    return static_cast<qint64>(mixed(mixed(mixed(locks, cell), (rise + 1) / 2), pace) >> 2U);
}

bool RouteMap::switchesByItself(const State& state) const {
    const auto layer = m_layerNumbers.find(lockKeyOf(*state.pieces));
    return layer != m_layerNumbers.end() && m_layers[layer->second].traffic.flipsSwitch;
}

std::vector<int> RouteMap::spotsIn(const Box& feet) const {
    std::vector<int> spots;
    for (const Layer& layer : m_layers) {
        ObjectMarks::forEachIndexIn(m_compiled.grid(), feet, [&](int cell) {
            for (int spot = layer.spotAt[cell]; spot >= 0; spot = m_spots[spot].nextInCell)
                spots.push_back(spot);
        });
    }
    return spots;
}

std::vector<int> RouteMap::spotsTouching(const Box& thing) const {
    // Not from the columns beside it, where a wall may stand between, unless it is reached from nowhere else.
    const Box feet = ObjectMarks::feetTouching(thing);
    const std::vector<int> spots = spotsIn({thing.left, feet.top, thing.right - 1, feet.bottom});
    return spots.empty() ? spotsIn(feet) : spots;
}

std::vector<int> RouteMap::spotsInside(const Box& area) const {
    return spotsIn(area.moved(0, playerHeight / 2));
}

void RouteMap::findProspects() {
    m_prospects.assign(m_spots.size(), 0);
    for (int index = 0; index < std::ssize(m_compiled.collectibles()) && m_budget.spend(std::ssize(m_layers));
         ++index) {
        for (const int spot : spotsTouching(m_compiled.collectibles()[index].box))
            m_prospects[spot] |= prospectOf(index);
    }
    if (const std::optional<Box>& area = m_compiled.goal().area) {
        for (const int spot : spotsInside(*area))
            m_prospects[spot] |= goalProspect;
    }
    // Spots with more prospects hand them back first, so that most are visited only a few times.
    std::array<std::vector<int>, 65> byCount;
    for (int spot = 0; spot < spotCount(); ++spot)
        byCount.at(std::popcount(m_prospects[spot])).push_back(spot);
    for (int count = 64; count > 0;) {
        if (byCount.at(count).empty()) {
            --count;
            continue;
        }
        const int spot = byCount.at(count).back();
        byCount.at(count).pop_back();
        if (std::popcount(m_prospects[spot]) != count || !m_budget.spend(1))
            continue;
        for (int move = m_firstMoves[spot]; move < m_firstMoves[spot + 1]; ++move) {
            Prospects& before = m_prospects[m_moves[move].spot];
            if ((before | m_prospects[spot]) != before) {
                before |= m_prospects[spot];
                byCount.at(std::popcount(before)).push_back(m_moves[move].spot);
                count = std::max(count, std::popcount(before));
            }
        }
    }
}

} // namespace lc::platformer
