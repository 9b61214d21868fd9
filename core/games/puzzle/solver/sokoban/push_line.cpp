#include "core/games/puzzle/solver/sokoban/push_line.h"

namespace lc::puzzle::sokoban {

std::vector<int> movesOf(const FloorPlan& plan, const std::vector<Push>& pushes, Budget& budget) {
    Layout layout(plan);
    layout.place(plan.crates());
    std::vector<int> moves;
    const auto walkAndStep = [&](int square, int lastSide) {
        const size_t before = moves.size();
        moves.push_back(lastSide);
        while (layout.stepsTo(square) > 0) {
            // Going straight on where that is as short looks more like a person's walk.
            int side = opposite(moves.back());
            while (layout.stepsTo(plan.next(square, side)) >= layout.stepsTo(square))
                side = (side + 1) % sideCount;
            moves.push_back(opposite(side));
            square = plan.next(square, side);
        }
        std::reverse(moves.begin() + static_cast<std::ptrdiff_t>(before), moves.end());
    };
    int hero = plan.hero();
    for (const Push& push : pushes) {
        budget.spend(layout.walkFrom(hero));
        walkAndStep(plan.next(push.square, opposite(push.side)), push.side);
        layout.move(push.square, plan.next(push.square, push.side));
        hero = push.square;
    }
    layout.walkFrom(hero);
    if (const std::optional<Push> last = layout.nearestExitStep())
        walkAndStep(last->square, last->side);
    return moves;
}

std::vector<Push> pushesOf(const FloorPlan& plan, const std::vector<int>& moves) {
    Layout layout(plan);
    layout.place(plan.crates());
    std::vector<Push> pushes;
    int hero = plan.hero();
    for (const int side : moves) {
        const int ahead = plan.next(hero, side);
        if (layout.hasCrate(ahead) && layout.isFree(plan.next(ahead, side))) {
            layout.move(ahead, plan.next(ahead, side));
            pushes.push_back({static_cast<std::uint16_t>(ahead), static_cast<std::uint8_t>(side)});
        }
        hero = layout.isFree(ahead) ? ahead : hero;
    }
    return pushes;
}

} // namespace lc::puzzle::sokoban
