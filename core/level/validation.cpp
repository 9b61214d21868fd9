#include "core/level/validation.h"

#include <QCoreApplication>

namespace lc {

Validation validate(const Game& game, const Level& level, Budget budget, const std::optional<Replay>& proof) {
    Validation validation{.problems = game.schema->check(level)};
    if (!game.rules->canStart(level))
        return validation;

    Solution& solution = validation.solution;
    solution = game.solver->decide(level, budget);
    if (solution.verdict == Verdict::Unknown && proof) {
        const Result<RunResult> result = game.rules->play(level, *proof);
        if (result && result->won())
            solution = {.verdict = Verdict::Winnable, .replay = *proof, .result = *result};
    }

    // A level that lacks its goal is unwinnable for a reason that is in the list already.
    const bool explained = std::any_of(validation.problems.cbegin(), validation.problems.cend(),
                                       [&](const Problem& problem) { return problem.message == solution.reason; });
    if (solution.verdict == Verdict::Unwinnable && !explained)
        validation.problems.append({"unwinnable", solution.reason, solution.cells});
    if (solution.verdict == Verdict::Unknown) {
        validation.problems.append(
            {"undecided", QCoreApplication::translate("Validation", "The search ended without an answer. Search "
                                                                    "longer, or win the level yourself to prove it.")});
    }
    return validation;
}

std::optional<RunResult> findPar(const Game& game, const Level& level, const Cancellation& cancellation) {
    const Solution win = validate(game, level, Budget::ofSteps(validationSteps, cancellation)).solution;
    if (!win.isWinnable())
        return std::nullopt;
    Budget budget = Budget::ofSteps(parSteps, cancellation);
    const Solution par = game.solver->study(level, win.replay, budget).par;
    return par.isWinnable() ? std::optional(par.result) : std::nullopt;
}

} // namespace lc
