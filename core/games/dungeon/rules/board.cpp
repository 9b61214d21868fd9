#include "core/games/dungeon/rules/board.h"

#include "core/games/dungeon/rules/combat_rolls.h"

#include <limits>

namespace lc::dungeon {

std::optional<RulesError> checkPlainLevel(const PlainLevel& level) {
    if (level.keys.has(seedKey) && !level.keys[seedKey].isIntegerIn(0, std::numeric_limits<std::uint32_t>::max()))
        return RulesError{.code = RulesError::BadLevel, .key = seedKey};
    if (level.grid.count(Start) != 1)
        return RulesError{RulesError::NoStart};
    return std::nullopt;
}

Board::Board(const PlainGrid& grid, std::uint32_t seed)
    : PaddedGrid(grid, Wall), m_rulesVersion(rulesNeededBy(tileTable, tiles())), m_seed(seed),
      m_thingAt(cellCount(), -1) {
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (at(cell) == Start) {
            m_start = cell;
            set(cell, Empty);
        } else if (isThing(at(cell))) {
            m_thingAt[cell] = static_cast<int>(m_things.size());
            m_things.push_back(cell);
        } else if (isLock(at(cell)) && m_thingAt[cell] < 0) {
            addDoor(cell);
        } else if (at(cell) == Portal) {
            m_portals.push_back(cell);
        }
    }
}

void Board::addDoor(int first) {
    m_thingAt[first] = static_cast<int>(m_things.size());
    m_things.push_back(first);
    for (std::vector<int> open{first}; !open.empty();) {
        const int cell = open.back();
        open.pop_back();
        for (const int side : sides()) {
            if (at(cell + side) == at(first) && m_thingAt[cell + side] < 0) {
                m_thingAt[cell + side] = m_thingAt[first];
                open.push_back(cell + side);
            }
        }
    }
}

int Board::partnerOf(int portal) const {
    const auto partner = (std::lower_bound(m_portals.begin(), m_portals.end(), portal) - m_portals.begin()) ^ 1;
    return partner < std::ssize(m_portals) ? m_portals[partner] : portal;
}

Tile Board::lootOf(int chest) const {
    return CombatRolls(m_seed, pointOf(chest), 0).strike({0, 1}) == 0 ? Weapon : Armour;
}

} // namespace lc::dungeon
