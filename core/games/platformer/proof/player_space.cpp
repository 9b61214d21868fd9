#include "core/games/platformer/proof/player_space.h"

namespace lc::platformer {

bool PlayerSpace::finish(int boardWidth, Budget& budget) {
    // Bounds the memory that thousands of tall platforms, each at a height of its own, would take.
    constexpr qint64 mostEntries = 4'000'000;
    m_edges = {-farAway, farAway};
    for (const std::vector<Box>* boxes : {&m_solids, &m_dangers}) {
        for (const Box& box : *boxes) {
            if (m_edges[m_edges.size() - 2] != box.top || m_edges.back() != box.bottom)
                m_edges.insert(m_edges.end(), {box.top, box.bottom});
        }
    }
    std::sort(m_edges.begin(), m_edges.end());
    m_edges.erase(std::unique(m_edges.begin(), m_edges.end()), m_edges.end());

    std::vector<Spans> closed(m_edges.size() - 1);
    qint64 entries = 0;
    const auto closeAndKeepRest = [&](const std::vector<Box>& boxes, std::vector<Spans>& rest) {
        for (const Box& box : boxes) {
            const int first = stripAt(box.top);
            int strip = first;
            for (; m_edges[strip] < box.bottom; ++strip)
                closed[strip].add(xsOf(box));
            entries += strip - first;
            if (entries > mostEntries || !budget.spend(1 + (strip - first) / 4))
                return false;
        }
        for (const Spans& xs : closed)
            rest.push_back(Spans({0, boardWidth - playerWidth + 1}).without(xs));
        return true;
    };
    return closeAndKeepRest(m_solids, m_open) && closeAndKeepRest(m_dangers, m_safe);
}

int PlayerSpace::stripAt(int y) const {
    return static_cast<int>(std::upper_bound(m_edges.begin(), m_edges.end(), y) - m_edges.begin()) - 1;
}

Spans PlayerSpace::groundAt(int y) const {
    const auto floor = floors.find(y);
    return floor == floors.end() ? Spans() : floor->second.mayStop.within(safeAt({y, y + 1}));
}

const Spans& PlayerSpace::unionOf(const std::vector<Spans>& strips, Unions& known, Span ys) const {
    const int first = stripAt(ys.begin);
    if (ys.end <= m_edges[first + 1])
        return strips[first];
    const int last = stripAt(ys.end - 1);
    const auto [entry, isNew] = known.try_emplace(qint64{first} * stripCount() + last);
    for (int strip = first; isNew && strip <= last; ++strip)
        entry->second.add(strips[strip]);
    return entry->second;
}

} // namespace lc::platformer
