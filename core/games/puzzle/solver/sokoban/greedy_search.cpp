#include "core/games/puzzle/solver/sokoban/greedy_search.h"

namespace lc::puzzle::sokoban {
namespace {

constexpr std::int64_t mostBytesOfDistances = std::int64_t{24} << 20;
constexpr std::int64_t mostStepsForOrder = 1'000'000;
constexpr int mostRoutesOfCrate = 3;
/// What a detour adds to a node's priority, which is otherwise its matching bound.
constexpr int pushesPerDetour = 2;
constexpr int pushesPerDetourByRoutes = 1000;

} // namespace

GreedySearch::GreedySearch(const FloorPlan& plan, const PushDistances& distances, Corrals& corrals, LayoutGraph& graph,
                           Style style, Budget& budget)
    : m_plan(plan), m_distances(distances), m_corrals(corrals), m_graph(graph), m_style(style),
      m_turnOf(plan.size(), -1), m_goals(style.isBackward ? plan.crates() : plan.targets()), m_layout(plan),
      m_routes(plan) {
    std::vector<int> order(plan.size());
    if (style.isByRoutes && !style.isBackward)
        budget.lend(mostStepsForOrder, [&](Budget& part) { order = fillingOrder(plan, distances, part); });
    for (const int goal : m_goals)
        m_turnOf[goal] = order[goal];
    std::stable_sort(m_goals.begin(), m_goals.end(), [&](int a, int b) { return order[a] < order[b]; });
    m_layout.place(style.isBackward ? plan.targets() : plan.crates());
    if (style.isBackward)
        addEnds(budget);
    else
        addRoot(plan.hero());
}

void GreedySearch::addRoot(int hero) {
    const int number = m_graph.add({.layout = m_graph.layouts.insert(m_layout.key()),
                                    .hero = static_cast<std::uint16_t>(hero),
                                    .isBackward = m_style.isBackward,
                                    .isByRoutes = m_style.isByRoutes});
    m_groups[0].emplace(0, -number);
}

void GreedySearch::addEnds(Budget& budget) {
    std::vector<bool> isCovered(m_plan.size());
    for (int hero = 1; hero < m_plan.size(); ++hero) {
        if (isCovered[hero] || m_layout.hasCrate(hero))
            continue;
        budget.spend(m_layout.walkFrom(hero));
        for (int square = hero; square < m_plan.size(); ++square)
            isCovered[square] = isCovered[square] || m_layout.isReached(square);
        if (!m_plan.hasExit() || m_layout.nearestExitStep())
            addRoot(hero);
    }
}

int GreedySearch::takeNext() {
    auto group = m_groups.upper_bound(m_lastGroup);
    if (group == m_groups.end())
        group = m_groups.begin();
    m_lastGroup = group->first;
    const int number = -group->second.top().second;
    group->second.pop();
    if (group->second.empty())
        m_groups.erase(group);
    return number;
}

std::optional<GreedySearch::Meeting> GreedySearch::expandNext(Budget& budget) {
    const int number = takeNext();
    Node& node = m_graph.nodes[number];
    m_layout.load(m_graph.layouts.keyOf(node.layout));
    budget.spend(10 + m_layout.walkFrom(node.hero));
    for (int at = m_graph.layouts.valueOf(node.layout); at >= 0; at = m_graph.nodes[at].sibling) {
        const Node& other = m_graph.nodes[at];
        if (!m_layout.isReached(other.hero))
            continue;
        if (other.isBackward != node.isBackward)
            return node.isBackward ? Meeting{at, number} : Meeting{number, at};
        if (other.isExpanded && other.isByRoutes == node.isByRoutes)
            return std::nullopt;
    }
    node.isExpanded = true;
    std::tie(m_placed, m_turn) = placedCratesAndTurn();
    if (!node.isBackward && m_placed == std::ssize(m_goals) && (!m_plan.hasExit() || m_layout.nearestExitStep()))
        return Meeting{.forward = number};
    if (!assess(node, budget))
        return std::nullopt;
    // Opening a room is what this style advises, besides placing a crate.
    if (m_style.isByRoutes && m_rooms < node.roomsBefore && node.detours > 0)
        --node.detours;
    addChildren(number, budget);
    return std::nullopt;
}

bool GreedySearch::assess(const Node& node, Budget& budget) {
    if (!node.isBackward && node.parent >= 0 && m_corrals.isDeadlocked(m_layout, node.to, node.hero, budget))
        return false;
    m_distancesNow = node.isBackward ? &m_distances : &distancesNow(budget);
    m_rows.clear();
    for (const int crate : m_layout.crates())
        m_rows.push_back(m_distancesNow->from(crate, node.hero));
    m_pushesLeft = m_assignment.solve(m_rows);
    m_rooms = std::min(m_layout.roomCount(), 255);
    budget.spend(2 * std::ssize(m_rows) + m_plan.size() / 24 + m_assignment.takeWork() / 16);
    return m_pushesLeft < noWay;
}

const PushDistances& GreedySearch::distancesNow(Budget& budget) {
    const std::vector<int>& frozen = m_layout.frozenCrates(m_distances);
    if (frozen.empty())
        return m_distances;
    if (const auto known = m_byFrozen.find(frozen); known != m_byFrozen.end())
        return known->second;
    if (std::ssize(m_byFrozen) * m_distances.bytes() > mostBytesOfDistances)
        return m_distances;
    return m_byFrozen.try_emplace(frozen, m_plan, PushDistances::ToTargets, budget, frozen).first->second;
}

std::pair<int, int> GreedySearch::placedCratesAndTurn() const {
    int placed = 0;
    int openTurn = noWay;
    for (size_t at = 0; at < m_goals.size() && m_turnOf[m_goals[at]] <= openTurn; ++at) {
        if (m_layout.hasCrate(m_goals[at]))
            ++placed;
        else
            openTurn = m_turnOf[m_goals[at]];
    }
    return {placed, openTurn};
}

void GreedySearch::addChildren(int number, Budget& budget) {
    const std::vector<Push>* forced =
        m_rooms > 1 && !m_style.isBackward ? m_corrals.forcedPushes(m_layout, budget) : nullptr;
    for (const int crate : m_layout.crates()) {
        bool canMove = false;
        for (int side = 0; side < sideCount; ++side) {
            const auto isThis = [&](const Push& push) { return push.square == crate && push.side == side; };
            if (forced == nullptr || std::any_of(forced->begin(), forced->end(), isThis))
                canMove = addStep(number, crate, side, budget) || canMove;
        }
        if (canMove && m_style.isByRoutes && (m_turnOf[crate] < 0 || m_turnOf[crate] > m_turn))
            addRoutes(number, crate, budget);
    }
}

bool GreedySearch::addStep(int parent, int crate, int side, Budget& budget) {
    const int to = m_plan.next(crate, side);
    const int hero = m_style.isBackward ? m_plan.next(to, side) : crate;
    const bool canMove = m_style.isBackward
                             ? m_layout.isReached(to) && m_layout.isReached(hero) && !m_distances.isDead(to)
                             : m_layout.canPush(crate, side, m_distances);
    if (canMove)
        addChild(parent, crate, to, hero, budget);
    return canMove;
}

void GreedySearch::addRoutes(int parent, int crate, Budget& budget) {
    int added = 0;
    for (const CrateRoutes::Stop& stop : m_routes.explore(m_layout, crate, m_style.isBackward, m_distances, budget)) {
        if (m_turnOf[stop.square] != m_turn ||
            (!m_style.isBackward && m_layout.freezesAstray(crate, stop.square, m_distances)))
            continue;
        addChild(parent, crate, stop.square, m_plan.next(stop.square, stop.side), budget);
        if (++added == mostRoutesOfCrate)
            return;
    }
}

void GreedySearch::addChild(int parent, int from, int to, int hero, Budget& budget) {
    budget.spend(5);
    m_layout.move(from, to);
    const KeyTable::Entry layout = m_graph.layouts.insert(m_layout.key());
    const int placed = m_turnOf[from] < 0 && m_turnOf[to] < 0 ? m_placed : placedCratesAndTurn().first;
    m_layout.move(from, to);
    bool mayMeet = false;
    for (int at = m_graph.layouts.valueOf(layout); at >= 0; at = m_graph.nodes[at].sibling) {
        const Node& other = m_graph.nodes[at];
        if (other.isBackward != m_style.isBackward)
            mayMeet = true;
        else if (other.hero == hero && other.isByRoutes == m_style.isByRoutes)
            return;
    }
    const std::vector<int>& crates = m_layout.crates();
    const auto row = static_cast<int>(std::lower_bound(crates.begin(), crates.end(), from) - crates.begin());
    const int pushes = m_assignment.costWith(row, m_distancesNow->from(to, hero));
    budget.spend(m_assignment.takeWork() / 16);
    if (pushes >= noWay)
        return;
    const bool isAdvised = m_style.isByRoutes ? placed > m_placed : pushes < m_pushesLeft;
    const int detours = std::min(m_graph.nodes[parent].detours + int{!isAdvised}, 9999);
    const int number = m_graph.add({.layout = layout,
                                    .parent = parent,
                                    .from = static_cast<std::uint16_t>(from),
                                    .to = static_cast<std::uint16_t>(to),
                                    .hero = static_cast<std::uint16_t>(hero),
                                    .detours = static_cast<std::uint16_t>(detours),
                                    .roomsBefore = static_cast<std::uint8_t>(m_rooms),
                                    .isBackward = m_style.isBackward,
                                    .isByRoutes = m_style.isByRoutes});
    const int priority = pushes + detours * (m_style.isByRoutes ? pushesPerDetourByRoutes : pushesPerDetour);
    m_groups[placed * 256 + m_rooms].emplace(mayMeet ? 0 : priority, -number);
    ++m_waiting;
}

std::int64_t GreedySearch::bytes() const {
    // A queue may have room for twice what it has held.
    return 2 * m_waiting * std::int64_t{sizeof(Queue::value_type)} + std::ssize(m_byFrozen) * m_distances.bytes();
}

} // namespace lc::puzzle::sokoban
