#include "core/games/puzzle/solver/sokoban/crate_routes.h"

namespace lc::puzzle::sokoban {

CrateRoutes::CrateRoutes(const FloorPlan& plan)
    : m_plan(plan), m_number(plan.size()), m_part(plan.size()), m_sidesSeen(plan.size()) {}

const std::vector<CrateRoutes::Stop>& CrateRoutes::explore(const Layout& layout, int crate, bool pulls,
                                                           const PushDistances& distances, Budget& budget) {
    for (const auto& [square, parent] : m_visited) {
        m_number[square] = 0;
        m_sidesSeen[square] = 0;
    }
    m_visited.clear();
    m_layout = &layout;
    m_crate = crate;
    numberFrom(crate, 0);
    for (const auto& [square, parent] : m_visited)
        m_part[square] = m_part[square] == 0 ? m_part[parent] : square;

    m_stops.clear();
    for (int side = 0; side < sideCount; ++side) {
        if (layout.isReached(m_plan.next(crate, side)))
            m_stops.push_back({crate, side});
    }
    for (int at = 0; at < std::ssize(m_stops); ++at) {
        const int square = m_stops[at].square;
        const int part = partOf(square, m_plan.next(square, m_stops[at].side));
        for (int side = 0; side < sideCount; ++side) {
            const int hero = m_plan.next(square, side);
            const int to = pulls ? hero : m_plan.next(square, opposite(side));
            if (distances.isDead(to) || (m_sidesSeen[to] >> side & 1U) != 0 || !isOpen(hero) ||
                !isOpen(pulls ? m_plan.next(hero, side) : to) || partOf(square, hero) != part)
                continue;
            m_sidesSeen[to] |= 1U << side;
            m_stops.push_back({to, side, at});
        }
    }
    budget.spend(1 + (std::ssize(m_visited) + std::ssize(m_stops)) / 2);
    return m_stops;
}

int CrateRoutes::numberFrom(int square, int parent) {
    m_visited.emplace_back(square, parent);
    int lowest = m_number[square] = static_cast<int>(m_visited.size());
    for (int side = 0; side < sideCount; ++side) {
        if (const int next = m_plan.next(square, side); isOpen(next))
            lowest = std::min(lowest, m_number[next] != 0 ? m_number[next] : numberFrom(next, square));
    }
    // For now only whether it begins a part, which it does if nothing below it leads round its parent.
    m_part[square] = int{lowest >= m_number[parent]};
    return lowest;
}

std::vector<int> fillingOrder(const FloorPlan& plan, const PushDistances& distances, Budget& budget) {
    std::vector<bool> isSource(plan.size());
    for (const int crate : plan.crates())
        isSource[crate] = !plan.isTarget(crate);
    int hero = plan.hero();
    while (hero + 1 < plan.size() && plan.isTarget(hero))
        ++hero;
    Layout layout(plan);
    CrateRoutes routes(plan);
    std::vector<int> order(plan.size());
    std::vector<int> filled = plan.targets();
    std::vector<int> emptied;
    for (size_t before = 0; filled.size() != before && !budget.isUsedUp();) {
        before = filled.size();
        layout.place(filled);
        layout.walkFrom(hero);
        std::erase_if(filled, [&](int target) {
            const std::vector<CrateRoutes::Stop>& stops = routes.explore(layout, target, true, distances, budget);
            const bool leaves =
                std::any_of(stops.begin(), stops.end(), [&](const auto& stop) { return isSource[stop.square]; });
            if (leaves)
                emptied.push_back(target);
            return leaves;
        });
        for (size_t at = 0; at < emptied.size() && !filled.empty() && filled.size() != before; ++at)
            ++order[emptied[at]];
    }
    return order;
}

} // namespace lc::puzzle::sokoban
