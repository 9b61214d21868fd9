#pragma once

#include "core/games/puzzle/solver/sokoban/corrals.h"
#include "core/games/puzzle/solver/sokoban/push_line.h"
#include "core/games/puzzle/solver/tables/block_vector.h"

namespace lc::puzzle::sokoban {

/// A* from push to push, where a push costs the walk to it and the bound is the cheapest matching of crates to targets.
class FewestMovesSearch {
public:
    /// With `allowed`, it keeps to the layouts in that table.
    FewestMovesSearch(const FloorPlan& plan, const PushDistances& distances, Corrals& corrals,
                      std::optional<KeyTable> allowed = {});

    /// Puts any win with fewer moves in `best`. True once there can be none; otherwise it can be called again, unless
    /// it has come to hold `mostBytes`.
    bool run(PushLine& best, std::int64_t mostBytes, Budget& budget);
    std::int64_t bytes() const { return m_layouts.bytes() + m_nodes.bytes(); }

private:
    struct Node {
        KeyTable::Entry layout = KeyTable::none;
        int parent = -1;
        /// The next node with the same crates, and the next that waits with the same bound.
        int sibling = -1;
        int nextPending = -1;
        int moves = 0;
        /// The hero stands on its square.
        Push push;
    };

    void expand(int number, PushLine& best, Budget& budget);
    /// Whether the hero could walk there from another node in no more moves. Those that it is so to are dropped.
    bool isOutdone(int number);
    void tryPush(int parent, int crate, int side, PushLine& best, Budget& budget);
    void add(Node node, int bound);
    PushLine lineTo(const Node& last, int moves) const;

    const FloorPlan& m_plan;
    const PushDistances& m_distances;
    Corrals& m_corrals;
    bool m_isConfined;
    Layout m_layout;
    KeyTable m_layouts;
    BlockVector<Node> m_nodes;
    /// By the bound on a whole win's moves: the latest node that waits.
    std::vector<int> m_pending;
    int m_bound = 0;
    /// The fewest moves from the push that fills the last target to the exit.
    int m_movesToExit = 0;

    Assignment m_assignment;
    std::vector<const int*> m_rows;
    int m_pushesLeft = 0;
};

} // namespace lc::puzzle::sokoban
