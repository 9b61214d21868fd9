#include "core/games/puzzle/solver/sokoban/win_search.h"

#include "core/games/puzzle/solver/sokoban/greedy_search.h"

#include <deque>

namespace lc::puzzle::sokoban {
namespace {

constexpr std::int64_t stepsPerTurn = 2000;

/// The pushes between a node and its root, in the order in which they are played forwards.
std::vector<Push> pushesTo(const FloorPlan& plan, const PushDistances& distances, const LayoutGraph& graph, int number,
                           Budget& budget) {
    std::vector<Push> pushes;
    Layout layout(plan);
    CrateRoutes routes(plan);
    for (int at = number; graph.nodes[at].parent >= 0; at = graph.nodes[at].parent) {
        const LayoutGraph::Node& node = graph.nodes[at];
        layout.load(graph.layouts.keyOf(graph.nodes[node.parent].layout));
        layout.walkFrom(graph.nodes[node.parent].hero);
        const auto& stops = routes.explore(layout, node.from, node.isBackward, distances, budget);
        auto stop = std::find_if(stops.begin(), stops.end(), [&](const CrateRoutes::Stop& it) {
            return it.square == node.to && plan.next(it.square, it.side) == node.hero;
        });
        for (; stop->previous >= 0; stop = stops.begin() + stop->previous) {
            const int square = node.isBackward ? stop->square : stops[stop->previous].square;
            pushes.push_back({static_cast<std::uint16_t>(square), static_cast<std::uint8_t>(opposite(stop->side))});
        }
    }
    if (!graph.nodes[number].isBackward)
        std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace

AnyWin findAnyWin(const FloorPlan& plan, const PushDistances& toTargets, Corrals& corrals, Budget& budget) {
    LayoutGraph graph(plan);
    std::optional<PushDistances> fromStarts;
    // With crates to spare, nobody knows how the end looks.
    if (plan.spareCrates() == 0)
        fromStarts.emplace(plan, PushDistances::FromStarts, budget);
    std::deque<GreedySearch> searches;
    for (const bool isByRoutes : {false, true}) {
        searches.emplace_back(plan, toTargets, corrals, graph, GreedySearch::Style{false, isByRoutes}, budget);
        if (fromStarts)
            searches.emplace_back(plan, *fromStarts, corrals, graph, GreedySearch::Style{true, isByRoutes}, budget);
    }
    for (size_t turn = 0; budget.spend(); ++turn) {
        std::int64_t bytes = graph.layouts.bytes() + graph.nodes.bytes() + corrals.bytes();
        for (const GreedySearch& search : searches)
            bytes += search.bytes();
        if (bytes > maxSearchBytes)
            break;
        GreedySearch& search = searches[turn % searches.size()];
        for (const std::int64_t end = budget.stepsSpent() + stepsPerTurn;
             budget.stepsSpent() < end && budget.spend();) {
            if (search.hasTriedEverything())
                return {Verdict::Unwinnable};
            const std::optional<GreedySearch::Meeting> meeting = search.expandNext(budget);
            if (!meeting)
                continue;
            std::vector<Push> pushes = pushesTo(plan, toTargets, graph, meeting->forward, budget);
            if (meeting->backward >= 0) {
                const std::vector<Push> rest = pushesTo(plan, *fromStarts, graph, meeting->backward, budget);
                pushes.insert(pushes.end(), rest.begin(), rest.end());
            }
            return {Verdict::Winnable, pushes};
        }
    }
    return {};
}

} // namespace lc::puzzle::sokoban
