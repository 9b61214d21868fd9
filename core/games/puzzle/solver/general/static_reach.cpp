#include "core/games/puzzle/solver/general/static_reach.h"

#include <utility>

namespace lc::puzzle {
namespace {

static_assert(std::size(paletteTiles) == Chaser + 1,
              "StaticReach and MoveBounds must allow for all that a new tile can do, or their proofs are false.");

/// The index in Board::sides.
int sideToward(Point direction) {
    return direction.y() != 0 ? int{direction.y() > 0} : 2 + int{direction.x() > 0};
}

} // namespace

StaticReach::StaticReach(const Run& start, Budget& budget)
    : m_start(start), m_tiles(start.tiles()), m_sides(m_tiles.sides()), m_beams(m_tiles.cellCount()),
      m_dangerAxes(m_tiles.cellCount()), m_isOnLoop(m_tiles.cellCount()), m_isBlocked(m_tiles.cellCount()),
      m_cratesStopAnywhere(start.crates().size() > 1 || !start.dangers().all().empty()),
      m_coinsLeft(static_cast<int>(start.board().coins().size()) - start.score().coins),
      m_targetsLeft(static_cast<int>(start.board().targets().size())), m_hasAllCoins(m_coinsLeft == 0),
      m_hasAllTargets(m_targetsLeft == 0), m_isQueued(m_tiles.cellCount()) {
    m_ways.fill(std::vector<std::uint8_t>(m_tiles.cellCount()));
    for (int colour = 0; colour < keyColourCount; ++colour)
        m_hasKey[colour] = start.keys()[colour] > 0;
    findDangerCells();
    findBeams();
    findBeltLoops();
    for (const int crate : start.crates()) {
        m_isBlocked[crate] = true;
        add(AnyCrate, crate, atRest);
    }
    add(Hero, start.heroCell(), atRest);

    while (!m_queue.empty() && budget.spend(m_tiles.cellCount() / 8)) {
        for (; !m_queue.empty() && budget.spend(); m_queue.pop_front()) {
            m_isQueued[m_queue.front()] = false;
            spreadFrom(m_queue.front());
        }
        if (!std::exchange(m_hasUnlocked, false))
            break;
        for (int cell = 0; cell < m_tiles.cellCount(); ++cell)
            revisit(cell);
    }
}

int StaticReach::slideFrom(int cell, int way) const {
    const TileBehaviour& floor = behaviourOf(groundOf(m_tiles.at(cell)));
    if (!floor.slides)
        return -1;
    return floor.direction == Point() ? way : sideToward(floor.direction);
}

void StaticReach::findDangerCells() {
    constexpr std::uint8_t vertical = 1;
    constexpr std::uint8_t horizontal = 2;
    constexpr std::uint8_t chasing = 4;
    std::vector<std::pair<int, std::uint8_t>> pending;
    for (const Danger& danger : m_start.dangers().all()) {
        const int heading = std::abs(danger.heading);
        pending.emplace_back(danger.cell, heading == 0 ? chasing : heading == 1 ? horizontal : vertical);
    }
    while (!pending.empty()) {
        const auto [cell, axis] = pending.back();
        pending.pop_back();
        const Tile ground = groundOf(m_tiles.at(cell));
        if ((m_dangerAxes[cell] & axis) != 0 || behaviourOf(ground).solid == Solid::Always || ground == Exit)
            continue;
        m_dangerAxes[cell] |= axis;
        m_otherPressesPlate = m_otherPressesPlate || ground == Plate;
        for (int side = axis == horizontal ? 2 : 0; side < (axis == vertical ? 2 : 4); ++side)
            pending.emplace_back(cell + m_sides[side], axis);
    }
}

void StaticReach::findBeams() {
    for (const int laser : m_start.board().lasers()) {
        const int side = sideToward(behaviourOf(m_tiles.at(laser)).direction);
        for (int cell = laser + m_sides[side];; cell += m_sides[side]) {
            const bool isOpenExit = m_tiles.at(cell) == Exit && m_hasAllTargets;
            if (behaviourOf(m_tiles.at(cell)).solid != Solid::Never && !isOpenExit)
                break;
            m_beams[cell] |= 1U << side;
            if (m_dangerAxes[cell] != 0)
                break;
        }
    }
}

void StaticReach::findBeltLoops() {
    // A slide that comes round again stops by itself, on some cell of the loop. Each belt leads to at most one other.
    const auto isBelt = [&](int cell) { return slideFrom(cell, atRest) >= 0 && slideFrom(cell, atRest) != atRest; };
    const auto follow = [&](int belt, bool marks) {
        const int step = m_sides[slideFrom(belt, atRest)];
        int cell = belt;
        do {
            m_isOnLoop[cell] = m_isOnLoop[cell] || marks;
            cell += step;
        } while (groundOf(m_tiles.at(cell)) == Ice);
        return cell;
    };
    std::vector<int> firstReachedFrom(m_tiles.cellCount());
    for (int first = 0; first < m_tiles.cellCount(); ++first) {
        int belt = first;
        for (; isBelt(belt) && firstReachedFrom[belt] == 0; belt = follow(belt, false)) {
            firstReachedFrom[belt] = first;
            // A belt can bring a crate back against the hero.
            m_cratesStopAnywhere = true;
        }
        if (!isBelt(belt) || firstReachedFrom[belt] != first)
            continue;
        for (int next = follow(belt, true); next != belt;)
            next = follow(next, true);
    }
}

void StaticReach::spreadFrom(int cell) {
    for (int way = 0; way < atRest; ++way) {
        const int side = slideFrom(cell, way);
        const int next = side < 0 ? cell : cell + m_sides[side];
        const TileBehaviour& ahead = behaviourOf(m_tiles.at(next));
        const bool mayStop = side < 0 || m_isOnLoop[cell] || ahead.solid != Solid::Never;
        if (has(Hero, cell, way) && m_tiles.at(cell) != Exit) {
            if (mayStop || has(AnyCrate, next, atRest))
                add(Hero, cell, atRest);
            if (side >= 0)
                enterAsHero(cell, side);
        }
        if (has(AnyCrate, cell, way)) {
            if (mayStop || m_cratesStopAnywhere || ahead.stopsCrates || isPickup(thingOf(m_tiles.at(next))))
                add(AnyCrate, cell, atRest);
            if (side >= 0)
                enterAsCrate(cell, side);
        }
    }
    if (!has(Hero, cell, atRest))
        return;
    for (int side = 0; side < atRest; ++side) {
        push(cell + m_sides[side], side);
        enterAsHero(cell, side);
    }
    if (m_tiles.at(cell) == Vent && !std::exchange(m_canJump, true)) {
        for (const int vent : m_start.board().vents())
            jumpTo(vent);
    }
}

void StaticReach::push(int cell, int side) {
    if (!has(AnyCrate, cell, atRest) || !enterAsCrate(cell, side) || !m_isBlocked[cell])
        return;
    m_isBlocked[cell] = false;
    revisitAround(cell, 2);
}

void StaticReach::enterAsHero(int from, int side) {
    const int cell = from + m_sides[side];
    if (has(Hero, cell, side) || m_isBlocked[cell] || isAlwaysLit(cell))
        return;
    const TileBehaviour& tile = behaviourOf(m_tiles.at(cell));
    const bool opensItself = (tile.solid == Solid::UnlessPlatePressed && groundOf(m_tiles.at(from)) == Plate) ||
                             (tile.solid == Solid::UntilUnlocked && m_hasKey[tile.keyColour]);
    if ((opensItself || mayBeOpen(cell)) && (!tile.isDeadly || reaches(AnyCrate, cell))) {
        add(Hero, cell, side);
        if (groundOf(m_tiles.at(cell)) == Switch)
            unlock(m_canSwitch);
    }
}

bool StaticReach::enterAsCrate(int from, int side) {
    const int cell = from + m_sides[side];
    const Tile tile = m_tiles.at(cell);
    const Solid solid = behaviourOf(tile).solid;
    const bool isOpen = solid == Solid::UntilUnlocked || isPickup(thingOf(tile))
                            ? reaches(Hero, cell)
                            : mayBeOpen(cell) || (solid == Solid::UnlessPlatePressed && m_heroPressesPlate);
    if (!isOpen || m_isBlocked[cell] || behaviourOf(tile).stopsCrates)
        return false;
    if (add(AnyCrate, cell, side) && groundOf(tile) == Switch)
        unlock(m_canSwitch);
    return true;
}

bool StaticReach::add(Mover mover, int cell, int way) {
    if (has(mover, cell, way))
        return false;
    const bool isFirst = !reaches(mover, cell);
    m_ways[mover][cell] |= 1U << way;
    revisit(cell);
    if (isFirst)
        mover == Hero ? noteHeroOn(cell) : noteCrateOn(cell);
    if (mover == AnyCrate && (isFirst || way == atRest))
        revisitAround(cell, 1);
    return true;
}

void StaticReach::noteHeroOn(int cell) {
    const Tile tile = m_tiles.at(cell);
    const Tile thing = thingOf(tile);
    if (thing == Coin && --m_coinsLeft == 0)
        unlock(m_hasAllCoins);
    if (thing != Coin && isPickup(thing))
        unlock(m_hasKey[behaviourOf(thing).keyColour]);
    if (groundOf(tile) == Plate)
        unlock(m_heroPressesPlate);
    // It no longer stops crates.
    if (isPickup(thing) || behaviourOf(tile).solid == Solid::UntilUnlocked)
        revisitAround(cell, 2);
}

void StaticReach::noteCrateOn(int cell) {
    const Tile ground = groundOf(m_tiles.at(cell));
    if (ground == Target && --m_targetsLeft == 0)
        unlock(m_hasAllTargets);
    if (ground == Plate)
        unlock(m_otherPressesPlate);
    for (int side = 0; side < atRest; ++side) {
        const unsigned bit = 1U << side;
        if ((m_beams[cell] & bit) == 0)
            continue;
        for (int shaded = cell + m_sides[side]; (m_beams[shaded] & bit) != 0; shaded += m_sides[side]) {
            m_beams[shaded] &= ~bit;
            revisitAround(shaded, 1);
            if (m_tiles.at(shaded) == Vent)
                jumpTo(shaded);
        }
    }
}

void StaticReach::jumpTo(int vent) {
    if (m_canJump && !isAlwaysLit(vent))
        add(Hero, vent, atRest);
}

bool StaticReach::mayBeOpen(int cell) const {
    switch (const Solid solid = behaviourOf(m_tiles.at(cell)).solid) {
    case Solid::Never:
        return true;
    case Solid::Always:
    case Solid::UntilUnlocked:
        return false;
    case Solid::WhileCoinsLeft:
        return m_hasAllCoins;
    case Solid::UnlessPlatePressed:
        return m_otherPressesPlate;
    case Solid::UntilSwitched:
    case Solid::OnceSwitched:
        return m_canSwitch || !m_start.isSolidNow(solid);
    case Solid::WhileTargetsOpen:
        return m_hasAllTargets;
    }
    return true;
}

void StaticReach::revisit(int cell) {
    if (m_isQueued[cell] || (!reaches(Hero, cell) && !reaches(AnyCrate, cell)))
        return;
    m_isQueued[cell] = true;
    m_queue.push_back(cell);
}

void StaticReach::revisitAround(int cell, int distance) {
    for (const int step : m_sides) {
        revisit(cell + step);
        if (distance > 1 && m_tiles.at(cell + step) != Wall)
            revisit(cell + 2 * step);
    }
}

void StaticReach::unlock(bool& flag) {
    m_hasUnlocked = !std::exchange(flag, true) || m_hasUnlocked;
}

} // namespace lc::puzzle
