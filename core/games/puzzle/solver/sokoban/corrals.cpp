#include "core/games/puzzle/solver/sokoban/corrals.h"

namespace lc::puzzle::sokoban {
namespace {

constexpr size_t mostCratesInPattern = 10;
constexpr int mostLayoutsOfPattern = 120;

} // namespace

Corrals::Corrals(const FloorPlan& plan, const PushDistances& distances)
    : m_plan(plan), m_distances(distances), m_corralOf(plan.size()), m_seededIn(plan.size()), m_pattern(plan),
      m_patterns(m_pattern.key().size() + 1) {}

void Corrals::beginCorral() {
    ++m_corral;
    m_floor.clear();
    m_floorDone = 0;
    m_crates.clear();
}

void Corrals::add(const Layout& layout, int square) {
    if (square == 0 || isInside(square))
        return;
    m_corralOf[square] = m_corral;
    (layout.hasCrate(square) ? m_crates : m_floor).push_back(square);
}

void Corrals::addEnclosed(const Layout& layout) {
    for (; m_floorDone < m_floor.size(); ++m_floorDone) {
        for (int side = 0; side < sideCount; ++side)
            add(layout, m_plan.next(m_floor[m_floorDone], side));
    }
}

const std::vector<Push>* Corrals::forcedPushes(const Layout& layout, Budget& budget) {
    const std::int64_t round = m_corral + 1;
    bool isFound = false;
    for (int seed = 1; seed < m_plan.size(); ++seed) {
        if (layout.isReached(seed) || layout.hasCrate(seed) || m_seededIn[seed] >= round)
            continue;
        beginCorral();
        add(layout, seed);
        addEnclosed(layout);
        for (const int square : m_floor)
            m_seededIn[square] = round;
        if (collectPushes(layout) && needsWork() && (!isFound || m_pushes.size() < m_fewest.size())) {
            m_fewest = m_pushes;
            isFound = true;
        }
        budget.spend(1 + (std::ssize(m_floor) + 2 * std::ssize(m_crates)) / 4);
    }
    return isFound ? &m_fewest : nullptr;
}

bool Corrals::collectPushes(const Layout& layout) {
    m_pushes.clear();
    // The list grows on the way.
    for (size_t done = 0; done < m_crates.size();) {
        const int crate = m_crates[done++];
        for (int side = 0; side < sideCount; ++side) {
            const int from = m_plan.next(crate, opposite(side));
            const int to = m_plan.next(crate, side);
            if (from == 0 || m_distances.isDead(to) || isInside(from) || (layout.hasCrate(to) && isInside(to)))
                continue;
            if (layout.isReached(from) && layout.isReached(to))
                return false;
            if (layout.isReached(from) && !layout.hasCrate(to))
                m_pushes.push_back({static_cast<std::uint16_t>(crate), static_cast<std::uint8_t>(side)});
            add(layout, layout.isReached(from) ? to : from);
            addEnclosed(layout);
        }
    }
    return true;
}

bool Corrals::needsWork() const {
    const auto isTarget = [&](int square) { return m_plan.isTarget(square); };
    return std::any_of(m_floor.begin(), m_floor.end(), isTarget) ||
           (m_plan.spareCrates() == 0 && !std::all_of(m_crates.begin(), m_crates.end(), isTarget));
}

bool Corrals::isDeadlocked(const Layout& layout, int pushed, int hero, Budget& budget) {
    if (m_plan.spareCrates() > 0)
        return false;
    const std::int64_t round = m_corral + 1;
    for (int side = 0; side < sideCount; ++side) {
        const int seed = m_plan.next(pushed, side);
        if (!layout.isFree(seed) || layout.isReached(seed) || m_corralOf[seed] >= round)
            continue;
        beginCorral();
        add(layout, seed);
        addEnclosed(layout);
        // The crates that touch those round it, and the corrals behind them, are often what holds them in.
        const size_t enclosing = m_crates.size();
        for (size_t at = 0; at < enclosing; ++at) {
            for (int beside = 0; beside < sideCount; ++beside) {
                if (const int square = m_plan.next(m_crates[at], beside); !layout.isReached(square))
                    add(layout, square);
            }
        }
        addEnclosed(layout);
        budget.spend(1 + (std::ssize(m_floor) + 2 * std::ssize(m_crates)) / 4);
        m_crates.resize(std::min(m_crates.size(), mostCratesInPattern));
        if (m_crates.size() > 1 && enclosing <= mostCratesInPattern && isKnownDeadlock(hero, budget))
            return true;
    }
    return false;
}

bool Corrals::isKnownDeadlock(int hero, Budget& budget) {
    if (std::all_of(m_crates.begin(), m_crates.end(), [&](int crate) { return m_plan.isTarget(crate); }))
        return false;
    m_pattern.place(m_crates);
    budget.spend(3 + m_pattern.walkFrom(hero));
    m_key.assign(m_pattern.key().begin(), m_pattern.key().end());
    m_key.push_back(m_pattern.lowestReached());
    const KeyTable::Entry entry = m_patterns.insert(m_key);
    if (m_patterns.valueOf(entry) < 0)
        m_patterns.setValue(entry, canBeCleared(hero, budget) ? 0 : 1);
    return m_patterns.valueOf(entry) == 1;
}

bool Corrals::canBeCleared(int hero, Budget& budget) {
    KeyTable seen(m_key.size());
    std::vector<std::pair<KeyTable::Entry, Push>> pending;
    for (int layouts = 0; layouts < mostLayoutsOfPattern; ++layouts) {
        removeLeavers(hero, budget);
        const std::vector<int>& crates = m_pattern.crates();
        if (std::all_of(crates.begin(), crates.end(), [&](int crate) { return m_plan.isTarget(crate); }))
            return true;
        m_key.assign(m_pattern.key().begin(), m_pattern.key().end());
        m_key.push_back(m_pattern.lowestReached());
        const int known = seen.size();
        const KeyTable::Entry entry = seen.insert(m_key);
        for (size_t at = 0; seen.size() > known && at < crates.size(); ++at) {
            for (int side = 0; side < sideCount; ++side) {
                if (m_pattern.canPush(crates[at], side, m_distances))
                    pending.emplace_back(entry,
                                         Push{static_cast<std::uint16_t>(crates[at]), static_cast<std::uint8_t>(side)});
            }
        }
        budget.spend(4 + std::ssize(crates));
        if (pending.empty())
            return false;
        const auto [parent, push] = pending.back();
        pending.pop_back();
        m_pattern.load(seen.keyOf(parent).first(m_key.size() - 1));
        m_pattern.move(push.square, m_plan.next(push.square, push.side));
        hero = push.square;
    }
    return true;
}

void Corrals::removeLeavers(int hero, Budget& budget) {
    for (bool hasRemoved = true; hasRemoved;) {
        hasRemoved = false;
        m_pattern.listCrates();
        budget.spend(m_pattern.walkFrom(hero));
        for (const int crate : m_pattern.crates()) {
            for (int side = 0; side < sideCount && m_pattern.hasCrate(crate); ++side) {
                if (!isInside(m_plan.next(crate, side)) && m_pattern.canPush(crate, side, m_distances)) {
                    m_pattern.toggle(crate);
                    hasRemoved = true;
                }
            }
        }
    }
}

} // namespace lc::puzzle::sokoban
