#include "core/games/puzzle/solver/sokoban/fewest_moves_search.h"

namespace lc::puzzle::sokoban {

FewestMovesSearch::FewestMovesSearch(const FloorPlan& plan, const PushDistances& distances, Corrals& corrals,
                                     std::optional<KeyTable> allowed)
    : m_plan(plan), m_distances(distances), m_corrals(corrals), m_isConfined(allowed), m_layout(plan),
      m_layouts(allowed ? std::move(*allowed) : KeyTable(m_layout.key().size())) {
    m_movesToExit = plan.hasExit() ? noWay : 0;
    for (const Push& step : plan.exitSteps()) {
        m_layout.walkFrom(step.square);
        // That push leaves the hero beside a target, which is at most one step nearer; the exit is one further.
        for (const int target : plan.targets())
            m_movesToExit = std::min(m_movesToExit, m_layout.stepsTo(target));
    }
    m_layout.place(plan.crates());
    add({.layout = m_layouts.insert(m_layout.key()), .push = {static_cast<std::uint16_t>(plan.hero())}}, 0);
}

bool FewestMovesSearch::run(PushLine& best, std::int64_t mostBytes, Budget& budget) {
    while (m_bound < std::min(best.moves, static_cast<int>(m_pending.size()))) {
        const int number = m_pending[m_bound];
        if (number < 0) {
            ++m_bound;
            continue;
        }
        if (!budget.spend(2) || bytes() + m_corrals.bytes() > mostBytes)
            return false;
        m_pending[m_bound] = m_nodes[number].nextPending;
        if (m_nodes[number].layout != KeyTable::none)
            expand(number, best, budget);
    }
    return true;
}

void FewestMovesSearch::expand(int number, PushLine& best, Budget& budget) {
    const Node& node = m_nodes[number];
    const int hero = node.push.square;
    m_layout.load(m_layouts.keyOf(node.layout));
    budget.spend(4 + m_layout.walkFrom(hero));
    if (isOutdone(number) || (!m_isConfined && node.parent >= 0 &&
                              m_corrals.isDeadlocked(m_layout, m_plan.next(hero, node.push.side), hero, budget)))
        return;
    m_rows.clear();
    for (const int crate : m_layout.crates())
        m_rows.push_back(m_distances.from(crate, hero));
    m_pushesLeft = m_assignment.solve(m_rows);
    if (const std::optional<Push> step = m_pushesLeft == 0 ? m_layout.nearestExitStep() : std::nullopt) {
        if (const int moves = node.moves + m_layout.stepsTo(step->square) + 1; moves < best.moves)
            best = lineTo(node, moves);
    }
    for (int crate = 0; crate < std::ssize(m_rows); ++crate) {
        for (int side = 0; side < sideCount; ++side) {
            if (m_layout.canPush(m_layout.crates()[crate], side, m_distances))
                tryPush(number, crate, side, best, budget);
        }
    }
    budget.spend(std::ssize(m_rows) / 2 + m_assignment.takeWork() / 20);
}

bool FewestMovesSearch::isOutdone(int number) {
    const Node& node = m_nodes[number];
    for (int at = m_layouts.valueOf(node.layout); at >= 0; at = m_nodes[at].sibling) {
        Node& other = m_nodes[at];
        if (at == number || other.layout == KeyTable::none || !m_layout.isReached(other.push.square))
            continue;
        const int steps = m_layout.stepsTo(other.push.square);
        if (node.moves + steps <= other.moves)
            other.layout = KeyTable::none;
        else if (other.moves + steps <= node.moves)
            return true;
    }
    return false;
}

void FewestMovesSearch::tryPush(int parent, int crate, int side, PushLine& best, Budget& budget) {
    const int from = m_layout.crates()[crate];
    const int to = m_plan.next(from, side);
    Node node{.parent = parent,
              .moves = m_nodes[parent].moves + m_layout.stepsTo(m_plan.next(from, opposite(side))) + 1,
              .push = {static_cast<std::uint16_t>(from), static_cast<std::uint8_t>(side)}};
    if (node.moves + m_pushesLeft - 1 >= best.moves)
        return;
    budget.spend(3);
    m_layout.move(from, to);
    node.layout = m_isConfined ? m_layouts.find(m_layout.key()) : m_layouts.insert(m_layout.key());
    m_layout.move(from, to);
    if (node.layout == KeyTable::none)
        return;
    for (int at = m_layouts.valueOf(node.layout); at >= 0; at = m_nodes[at].sibling) {
        Node& other = m_nodes[at];
        if (other.push.square != from)
            continue;
        if (other.moves <= node.moves)
            return;
        other.layout = KeyTable::none;
    }
    const int pushes = m_assignment.costWith(crate, m_distances.from(to, from));
    const int bound = node.moves + pushes + (pushes > 0 ? m_movesToExit : 0);
    if (bound >= best.moves)
        return;
    if (pushes == 0 && !m_plan.hasExit())
        best = lineTo(node, node.moves);
    else
        add(node, std::max(bound, m_bound));
}

void FewestMovesSearch::add(Node node, int bound) {
    if (bound >= std::ssize(m_pending))
        m_pending.resize(bound + 1, -1);
    node.sibling = m_layouts.valueOf(node.layout);
    node.nextPending = m_pending[bound];
    m_pending[bound] = m_nodes.append(node);
    m_layouts.setValue(node.layout, m_pending[bound]);
}

PushLine FewestMovesSearch::lineTo(const Node& last, int moves) const {
    PushLine line{.moves = moves};
    for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent])
        line.pushes.push_back(node->push);
    std::reverse(line.pushes.begin(), line.pushes.end());
    return line;
}

} // namespace lc::puzzle::sokoban
