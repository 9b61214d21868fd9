#include "core/games/puzzle/solver/sokoban/layout.h"

#include <bit>

namespace lc::puzzle::sokoban {

Layout::Layout(const FloorPlan& plan)
    : m_plan(plan), m_key((plan.size() + 31) / 32), m_hasCrate(plan.size()), m_steps(plan.size()),
      m_queue(plan.size() + 1), m_isMarked(plan.size()) {}

void Layout::place(const std::vector<int>& crates) {
    std::fill(m_key.begin(), m_key.end(), 0);
    std::fill(m_hasCrate.begin(), m_hasCrate.end(), 0);
    m_crates = crates;
    for (const int crate : crates)
        toggle(crate);
}

void Layout::load(KeyTable::Key key) {
    std::copy(key.begin(), key.end(), m_key.begin());
    std::fill(m_hasCrate.begin(), m_hasCrate.end(), 0);
    listCrates();
    for (const int crate : m_crates)
        m_hasCrate[crate] = 1;
}

void Layout::listCrates() {
    m_crates.clear();
    for (int word = 0; word < std::ssize(m_key); ++word) {
        for (std::uint32_t bits = m_key[word]; bits != 0; bits &= bits - 1)
            m_crates.push_back(word * 32 + std::countr_zero(bits));
    }
}

int Layout::walkFrom(int hero) {
    std::fill(m_steps.begin(), m_steps.end(), unreached);
    m_steps[0] = blocked;
    for (int word = 0; word < std::ssize(m_key); ++word) {
        for (std::uint32_t bits = m_key[word]; bits != 0; bits &= bits - 1)
            m_steps[word * 32 + std::countr_zero(bits)] = blocked;
    }
    return 2 + flood(hero, m_steps) / 6 + m_plan.size() / 128;
}

int Layout::flood(int from, std::vector<std::uint16_t>& steps) {
    steps[from] = 0;
    m_queue[0] = static_cast<std::uint16_t>(from);
    int count = 1;
    for (int at = 0; at < count; ++at) {
        const int square = m_queue[at];
        const auto further = static_cast<std::uint16_t>(steps[square] + 1);
        for (int side = 0; side < sideCount; ++side) {
            // Written without a branch, which the processor would guess wrong half the time.
            const int next = m_plan.next(square, side);
            const std::uint16_t known = steps[next];
            const int isNew = int{known == unreached};
            m_queue[count] = static_cast<std::uint16_t>(next);
            count += isNew;
            steps[next] = static_cast<std::uint16_t>(known - isNew * (unreached - further));
        }
    }
    return count;
}

int Layout::lowestReached() const {
    return static_cast<int>(std::find_if(m_steps.begin(), m_steps.end(), [](int steps) { return steps < blocked; }) -
                            m_steps.begin());
}

std::optional<Push> Layout::nearestExitStep() const {
    std::optional<Push> nearest;
    for (const Push& step : m_plan.exitSteps()) {
        if (isReached(step.square) && (!nearest || stepsTo(step.square) < stepsTo(nearest->square)))
            nearest = step;
    }
    return nearest;
}

int Layout::roomCount() {
    m_rooms = m_steps;
    int count = 1;
    for (int square = 1; square < m_plan.size(); ++square) {
        if (m_rooms[square] == unreached) {
            flood(square, m_rooms);
            ++count;
        }
    }
    return count;
}

bool Layout::canMove(int crate, const std::vector<std::uint8_t>& isHeld, const PushDistances& distances) const {
    for (int side = 0; side < sideCount; side += 2) {
        const int one = m_plan.next(crate, side);
        const int other = m_plan.next(crate, opposite(side));
        if (one != 0 && other != 0 && isHeld[one] == 0 && isHeld[other] == 0 &&
            !(distances.isDead(one) && distances.isDead(other)))
            return true;
    }
    return false;
}

bool Layout::freezesAstray(int from, int to, const PushDistances& distances) {
    std::swap(m_hasCrate[from], m_hasCrate[to]);
    m_frozen.clear();
    if (!canMove(to, m_hasCrate, distances)) {
        m_frozen.push_back(to);
        m_isMarked[to] = 1;
    }
    for (size_t at = 0; at < m_frozen.size(); ++at) {
        for (int side = 0; side < sideCount; ++side) {
            const int next = m_plan.next(m_frozen[at], side);
            if (hasCrate(next) && m_isMarked[next] == 0 && !canMove(next, m_hasCrate, distances)) {
                m_isMarked[next] = 1;
                m_frozen.push_back(next);
            }
        }
    }
    thaw(distances);
    std::swap(m_hasCrate[from], m_hasCrate[to]);
    return std::count_if(m_frozen.begin(), m_frozen.end(), [&](int crate) { return !m_plan.isTarget(crate); }) >
           m_plan.spareCrates();
}

const std::vector<int>& Layout::frozenCrates(const PushDistances& distances) {
    m_frozen = m_crates;
    for (const int crate : m_frozen)
        m_isMarked[crate] = 1;
    thaw(distances);
    return m_frozen;
}

void Layout::thaw(const PushDistances& distances) {
    const auto thaws = [&](int crate) {
        if (!canMove(crate, m_isMarked, distances))
            return false;
        m_isMarked[crate] = 0;
        return true;
    };
    while (std::erase_if(m_frozen, thaws) > 0) {
    }
    for (const int crate : m_frozen)
        m_isMarked[crate] = 0;
}

} // namespace lc::puzzle::sokoban
