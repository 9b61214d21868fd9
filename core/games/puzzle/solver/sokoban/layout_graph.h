#pragma once

#include "core/games/puzzle/solver/sokoban/crate_routes.h"
#include "core/games/puzzle/solver/tables/block_vector.h"

namespace lc::puzzle::sokoban {

/// The layouts that the searches for any win have come to, kept together so that one from the start meets one from the
/// end.
struct LayoutGraph {
    struct Node {
        KeyTable::Entry layout = KeyTable::none;
        int parent = -1;
        /// The next node with the same crates.
        int sibling = -1;
        /// One crate has gone between these squares since the parent, by one step or by many.
        std::uint16_t from = 0;
        std::uint16_t to = 0;
        std::uint16_t hero = 0;
        /// How many of the moves of a crate that led to it went against its search's advice.
        std::uint16_t detours = 0;
        /// Into how many rooms the parent's crates part the floor.
        std::uint8_t roomsBefore = 0;
        bool isBackward = false;
        bool isByRoutes = false;
        bool isExpanded = false;
    };

    explicit LayoutGraph(const FloorPlan& plan) : layouts(Layout(plan).key().size()) {}

    int add(Node node) {
        node.sibling = layouts.valueOf(node.layout);
        const int number = nodes.append(node);
        layouts.setValue(node.layout, number);
        return number;
    }

    KeyTable layouts;
    BlockVector<Node> nodes;
};

} // namespace lc::puzzle::sokoban
