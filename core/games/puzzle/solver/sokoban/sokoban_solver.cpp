#include "core/games/puzzle/solver/sokoban/sokoban_solver.h"

#include "core/games/puzzle/solver/sokoban/fewest_moves_search.h"
#include "core/games/puzzle/solver/sokoban/vicinity.h"
#include "core/games/puzzle/solver/sokoban/win_search.h"

namespace lc::puzzle::sokoban {
namespace {

constexpr std::array<Vicinity, 7> vicinities{{{4, 0}, {16, 0}, {4, 4}, {100, 0}, {12, 6}, {30, 10}, {100, 30}}};
/// Most small levels are proved within so many steps.
constexpr std::int64_t firstProofSteps = 100'000;
constexpr std::int64_t mostBytesOfVicinity = maxSearchBytes / 3;

/// Takes turns between the search that can prove a win the shortest, and searches near the best win so far, which
/// shorten it where that one would never finish. True if it is proved.
bool shorten(const FloorPlan& plan, const PushDistances& distances, Corrals& corrals, PushLine& best, Budget& budget) {
    FewestMovesSearch proof(plan, distances, corrals);
    std::int64_t proofSteps = firstProofSteps;
    for (size_t width = 0; width < vicinities.size() && !budget.isUsedUp();) {
        bool isProved = false;
        budget.lend(proofSteps,
                    [&](Budget& part) { isProved = proof.run(best, maxSearchBytes - mostBytesOfVicinity, part); });
        if (isProved)
            return true;
        const std::int64_t before = budget.stepsSpent();
        const int movesBefore = best.moves;
        FewestMovesSearch(plan, distances, corrals,
                          layoutsNear(plan, distances, best.pushes, vicinities[width], mostBytesOfVicinity / 2, budget))
            .run(best, mostBytesOfVicinity + corrals.bytes(), budget);
        // A new win has a new vicinity, so the cheap ones are worth another look.
        width = best.moves < movesBefore ? 0 : width + 1;
        proofSteps = (budget.stepsSpent() - before) / (best.moves < movesBefore ? 4 : 1);
    }
    return proof.run(best, maxSearchBytes, budget);
}

} // namespace

Answer solve(const FloorPlan& plan, bool wantsFewestMoves, const std::vector<int>& knownWin, Budget& budget) {
    const PushDistances distances(plan, PushDistances::ToTargets, budget);
    if (budget.isUsedUp())
        return {knownWin.empty() ? Verdict::Unknown : Verdict::Winnable, knownWin};
    Corrals corrals(plan, distances);
    PushLine best{pushesOf(plan, knownWin)};
    if (knownWin.empty()) {
        const AnyWin win = findAnyWin(plan, distances, corrals, budget);
        if (win.verdict != Verdict::Winnable)
            return {win.verdict};
        best.pushes = win.pushes;
    }
    Answer answer{Verdict::Winnable, movesOf(plan, best.pushes, budget)};
    if (wantsFewestMoves) {
        best.moves = static_cast<int>(answer.moves.size());
        answer.hasFewestMoves = shorten(plan, distances, corrals, best, budget);
        answer.moves = movesOf(plan, best.pushes, budget);
    }
    return answer;
}

} // namespace lc::puzzle::sokoban
