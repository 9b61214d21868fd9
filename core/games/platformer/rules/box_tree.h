#pragma once

#include "core/games/platformer/rules/geometry.h"

#include <cstddef>
#include <vector>

namespace lc::platformer {

/// Finds, among thousands of boxes, the few that overlap an area.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(const std::vector<Box>& boxes);

    /// Calls `visit` with the index of each, in an order that nothing may depend on.
    template <typename Visit>
    void forEachIn(const Box& area, Visit visit) const {
        const Node* const nodes = m_nodes.data();
        for (size_t at = 0, end = m_nodes.size(); at < end;) {
            const Node& node = nodes[at];
            const bool isHit = node.box.overlaps(area);
            if (isHit && node.index >= 0)
                visit(node.index);
            at = isHit ? at + 1 : node.after;
        }
    }

private:
    /// A branch, whose index is -1, is followed by all that it holds.
    struct Node {
        Box box;
        int index = -1;
        unsigned after = 0;
    };

    void add(std::vector<Node>::iterator first, std::vector<Node>::iterator last);

    std::vector<Node> m_nodes;
};

} // namespace lc::platformer
