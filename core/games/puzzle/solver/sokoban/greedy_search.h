#pragma once

#include "core/games/puzzle/solver/sokoban/corrals.h"
#include "core/games/puzzle/solver/sokoban/layout_graph.h"

#include <map>
#include <queue>

namespace lc::puzzle::sokoban {

/// One search for any win, by pushing from the start or by pulling from the end. Where the hero stands counts only as
/// far as it decides where the hero can walk. Nodes wait in groups, by how many crates are in place and how many rooms
/// the crates make, and the groups take turns; so a line that looks good but is lost cannot take all the time.
class GreedySearch {
public:
    struct Style {
        bool isBackward = false;
        /// It takes whole crates to their goals, in a good order, and else moves as few as it can. Without this it
        /// follows the matching bound, a step at a time.
        bool isByRoutes = false;
    };
    /// The last nodes of the two halves of a win. The second may be -1.
    struct Meeting {
        int forward = -1;
        int backward = -1;
    };

    /// The distances are those to its goals.
    GreedySearch(const FloorPlan& plan, const PushDistances& distances, Corrals& corrals, LayoutGraph& graph,
                 Style style, Budget& budget);

    /// Then there is no win.
    bool hasTriedEverything() const { return m_groups.empty(); }
    std::optional<Meeting> expandNext(Budget& budget);
    std::int64_t bytes() const;

private:
    using Node = LayoutGraph::Node;
    /// A priority, and the node's number negated: the least comes first.
    using Queue = std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;

    void addRoot(int hero);
    void addEnds(Budget& budget);
    int takeNext();
    /// Gets ready for `addChild`. False if the layout is lost.
    bool assess(const Node& node, Budget& budget);
    /// The distances with the frozen crates as walls.
    const PushDistances& distancesNow(Budget& budget);
    /// How many crates of the layout are on goals, up to the first turn of the order that is not complete.
    std::pair<int, int> placedCratesAndTurn() const;
    void addChildren(int number, Budget& budget);
    bool addStep(int parent, int crate, int side, Budget& budget);
    void addRoutes(int parent, int crate, Budget& budget);
    void addChild(int parent, int from, int to, int hero, Budget& budget);

    const FloorPlan& m_plan;
    const PushDistances& m_distances;
    Corrals& m_corrals;
    LayoutGraph& m_graph;
    Style m_style;
    /// Each goal's turn, by square, and -1 elsewhere; and the goals by their turns.
    std::vector<int> m_turnOf;
    std::vector<int> m_goals;
    std::map<std::vector<int>, PushDistances> m_byFrozen;
    std::map<int, Queue> m_groups;
    int m_lastGroup = -1;
    std::int64_t m_waiting = 0;
    Layout m_layout;
    CrateRoutes m_routes;

    /// Of the node that is being expanded.
    const PushDistances* m_distancesNow = nullptr;
    Assignment m_assignment;
    std::vector<const int*> m_rows;
    int m_pushesLeft = 0;
    int m_rooms = 0;
    int m_placed = 0;
    int m_turn = 0;
};

} // namespace lc::puzzle::sokoban
