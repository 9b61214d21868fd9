#include "core/games/platformer/solver/solver.h"

#include "core/games/platformer/checks.h"
#include "core/games/platformer/proof/proof.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/solver/difficulty.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/win_finder.h"

namespace lc::platformer {
namespace {

/// The search and the proof take turns. The proof counts its steps apart, so that no win or par depends on it.
Solution decideLevel(const Level& level, const std::optional<Replay>& soFar, Budget& budget, bool wantsBest) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    std::optional<Problem> problem = checkStart(level, *compiled);
    if (!problem)
        problem = checkGoal(*compiled);
    if (problem)
        return {.verdict = Verdict::Unwinnable, .reason = problem->message, .cells = problem->cells};

    const Result<Run> run = soFar ? playReplay(compiled, *soFar) : Result(Run(compiled));
    if (!run || run->isOver())
        return {};
    Budget proving = budget;
    const qint64 spentBefore = budget.stepsSpent();
    Prover prover(*compiled, run->state());
    std::optional<Proof> proof = prover.proveQuickly(proving);
    if (!proof) {
        WinFinder finder(compiled, {run->state(), soFar.value_or(emptyReplay(*compiled))}, budget);
        const Solution found = finder.findAny([&] {
            if (prover.hasNextRound())
                proof = prover.proveNextRound(proving);
            return proof.has_value();
        });
        if (!proof)
            return wantsBest && found.isWinnable() ? finder.improve(found) : found;
    }
    budget.spend(proving.stepsSpent() - spentBefore);
    return proof->solution;
}

} // namespace

Solution findWin(const Level& level, Budget& budget) {
    return decideLevel(level, std::nullopt, budget, false);
}

Solution findWinFrom(const Level& level, const Replay& soFar, Budget& budget) {
    return decideLevel(level, soFar, budget, false);
}

Solution findBestWin(const Level& level, Budget& budget) {
    return decideLevel(level, std::nullopt, budget, true);
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const qint64 steps = budget.stepsLeft();
    WinFinder solver(compiledOf(level), budget);
    const Solution known = solver.confirmed(win);
    if (!known.isWinnable())
        return {};
    SolverReport insight{.par = solver.improve(known)};
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    insight.trail = trailOf(compiled, insight.par.replay);
    insight.estimate = estimateDifficulty(compiled, insight.par.replay, steps / 2);
    // The search never hesitates, and people do.
    if (const std::optional<int>& last = compiled->goal().lastTick; last && insight.par.result.tick * 5 > *last * 4)
        insight.warnings.append(PlatformerStrings::tr("The best run found needs nearly all of the time limit."));
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const QList<QPoint> cells = findOutOfReach(*compiledOf(level), budget);
    return {cells, cells};
}

} // namespace lc::platformer
