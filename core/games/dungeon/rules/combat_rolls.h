#pragma once

#include "core/engine/point.h"
#include "core/engine/random.h"
#include "core/games/dungeon/rules/balance.h"

namespace lc::dungeon {

/// The two rolls of one exchange. They follow from the seed, the enemy's first place and how often it has been struck,
/// so pacing about changes no roll, and a better range never rolls worse.
struct CombatRolls {
    CombatRolls(std::uint32_t seed, Point enemy, int exchange) {
        const auto place = static_cast<std::uint32_t>(enemy.y() * 1024 + enemy.x());
        Random random(Random(Random(seed).next() ^ place).next() + static_cast<std::uint32_t>(exchange));
        m_strike = random.next();
        m_counterattack = random.next();
    }

    int strike(Range range) const { return within(range, m_strike); }
    int counterattack(Range range) const { return within(range, m_counterattack); }

private:
    static int within(Range range, std::uint32_t roll) {
        return range.low +
               static_cast<int>((std::uint64_t{roll} * static_cast<std::uint64_t>(range.high - range.low + 1)) >> 32U);
    }

    std::uint32_t m_strike;
    std::uint32_t m_counterattack;
};

} // namespace lc::dungeon
