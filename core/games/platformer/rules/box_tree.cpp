#include "core/games/platformer/rules/box_tree.h"

namespace lc::platformer {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (const Box& box : boxes)
        leaves.push_back({box, static_cast<int>(leaves.size())});
    m_nodes.reserve(2 * leaves.size());
    if (!leaves.empty())
        add(leaves.begin(), leaves.end());
}

void BoxTree::add(std::vector<Node>::iterator first, std::vector<Node>::iterator last) {
    const size_t place = m_nodes.size();
    m_nodes.push_back(*first);
    if (last - first > 1) {
        Box all = first->box;
        for (auto leaf = first; leaf != last; ++leaf)
            all = all.united(leaf->box);
        const auto middle = first + (last - first) / 2;
        const bool isWide = all.width() > all.height();
        std::nth_element(first, middle, last, [&](const Node& a, const Node& b) {
            return isWide ? a.box.centre().x() < b.box.centre().x() : a.box.centre().y() < b.box.centre().y();
        });
        m_nodes[place] = {all};
        add(first, middle);
        add(middle, last);
    }
    m_nodes[place].after = static_cast<unsigned>(m_nodes.size());
}

} // namespace lc::platformer
