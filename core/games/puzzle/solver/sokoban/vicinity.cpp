#include "core/games/puzzle/solver/sokoban/vicinity.h"

namespace lc::puzzle::sokoban {
namespace {

/// For each square, the nearest others that a crate could be pushed to or from.
std::vector<std::vector<int>> nearestSquares(const FloorPlan& plan, const PushDistances& distances, size_t count) {
    std::vector<std::vector<int>> nearest(plan.size());
    std::vector<int> seenFrom(plan.size());
    for (int square = 1; square < plan.size(); ++square) {
        std::vector<int>& found = nearest[square];
        found.push_back(square);
        seenFrom[square] = square;
        for (size_t at = 0; at < found.size() && found.size() <= count; ++at) {
            for (int side = 0; side < sideCount; ++side) {
                const int next = plan.next(found[at], side);
                if (!distances.isDead(next) && std::exchange(seenFrom[next], square) != square)
                    found.push_back(next);
            }
        }
        found.erase(found.begin());
        found.resize(std::min(found.size(), count));
    }
    return nearest;
}

} // namespace

KeyTable layoutsNear(const FloorPlan& plan, const PushDistances& distances, const std::vector<Push>& pushes,
                     Vicinity vicinity, std::int64_t mostBytes, Budget& budget) {
    const std::vector<std::vector<int>> nearest = nearestSquares(plan, distances, vicinity.first);
    Layout layout(plan);
    KeyTable layouts(layout.key().size());
    const auto forEachShift = [&](int crate, int count, const auto& then) {
        for (int at = 0; at < std::min<int>(count, nearest[crate].size()); ++at) {
            if (const int to = nearest[crate][at]; !layout.hasCrate(to)) {
                layout.move(crate, to);
                layouts.insert(layout.key());
                budget.spend(2);
                then();
                layout.move(crate, to);
            }
        }
    };
    layout.place(plan.crates());
    for (size_t made = 0; made <= pushes.size(); ++made) {
        layouts.insert(layout.key());
        for (const int crate : layout.crates()) {
            forEachShift(crate, budget.isUsedUp() || layouts.bytes() > mostBytes ? 0 : vicinity.first, [&] {
                for (const int other : layout.crates()) {
                    if (other != crate && vicinity.second > 0)
                        forEachShift(other, vicinity.second, [] {});
                }
            });
        }
        if (made < pushes.size()) {
            layout.move(pushes[made].square, plan.next(pushes[made].square, pushes[made].side));
            layout.listCrates();
        }
    }
    return layouts;
}

} // namespace lc::puzzle::sokoban
