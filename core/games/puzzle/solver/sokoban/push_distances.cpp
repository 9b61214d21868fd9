#include "core/games/puzzle/solver/sokoban/push_distances.h"

namespace lc::puzzle::sokoban {

PushDistances::PushDistances(const FloorPlan& plan, Goals goals, Budget& budget, const std::vector<int>& fixed)
    : m_plan(plan), m_rowLength(static_cast<int>(plan.crates().size())),
      m_pushes(static_cast<size_t>(plan.size()) * sideCount * m_rowLength, noWay), m_isDead(plan.size(), 1) {
    std::vector<bool> isWall(plan.size());
    isWall[0] = true;
    for (const int square : fixed)
        isWall[square] = true;
    const int goalCount = static_cast<int>((goals == ToTargets ? plan.targets() : plan.crates()).size());
    for (int column = 0; column < goalCount && budget.spend(plan.size() / 2); ++column)
        measure(goals, column, isWall);
    if (goalCount == m_rowLength)
        return;
    // A spare crate may end anywhere.
    std::fill(m_isDead.begin() + 1, m_isDead.end(), 0);
    for (auto row = m_pushes.begin(); row != m_pushes.end(); row += m_rowLength)
        std::fill(row + goalCount, row + m_rowLength, 0);
}

void PushDistances::measure(Goals goals, int column, const std::vector<bool>& isWall) {
    struct Reached {
        int square;
        int part;
        int pushes;
    };
    std::vector<Reached> queue;
    queue.reserve(m_plan.size());
    const auto reach = [&](int square, int part, int pushes) {
        int& known = m_pushes[(square * sideCount + part) * m_rowLength + column];
        if (known == noWay) {
            known = pushes;
            m_isDead[square] = 0;
            queue.push_back({square, part, pushes});
        }
    };
    const int goal = (goals == ToTargets ? m_plan.targets() : m_plan.crates())[column];
    for (int part = 0; part < sideCount; ++part) {
        if (goals == ToTargets || part == m_plan.partAround(goal, m_plan.hero()))
            reach(goal, part, 0);
    }
    for (size_t at = 0; at < queue.size() && !isWall[goal]; ++at) {
        const auto [square, part, pushes] = queue[at];
        for (int side = 0; side < sideCount; ++side) {
            const int hero = m_plan.next(square, side);
            if (isWall[hero] || m_plan.partAround(square, hero) != part)
                continue;
            // Toward the targets the search runs backwards, and so pulls.
            const int crateAfter = goals == ToTargets ? hero : m_plan.next(square, opposite(side));
            const int heroAfter = m_plan.next(crateAfter, side);
            if (!isWall[crateAfter] && !isWall[heroAfter])
                reach(crateAfter, m_plan.partAround(crateAfter, heroAfter), pushes + 1);
        }
    }
}

} // namespace lc::puzzle::sokoban
