#include "core/advice/hint.h"

#include "core/advice/edits.h"

namespace lc::advice {
namespace {

/// The searches for the tick to go back to each get so many times a trial's steps at most.
constexpr int trialsPerProbe = 8;

Replay replayUpTo(Replay replay, int tick) {
    replay.inputs.removeIf([&](const Input& input) { return input.tick > tick; });
    replay.endTick = tick;
    return replay;
}

Solution decideAfter(const Game& game, const Level& level, const Replay& soFar, Budget& budget) {
    const Result<RunResult> now = game.rules->play(level, soFar);
    if (!now)
        return {};
    if (now->won())
        return {.verdict = Verdict::Winnable, .replay = soFar, .result = *now};
    if (now->outcome == Outcome::Died)
        return {.verdict = Verdict::Unwinnable, .cells = {now->cell}};
    Solution solution = game.advisor->decideFrom(level, soFar, budget);
    if (!solution.isWinnable())
        return solution;
    const std::optional<ShownRun> win = playToWin(game, level, solution.replay, budget);
    if (!win || win->replay.inputs.mid(0, soFar.inputs.size()) != soFar.inputs)
        return {};
    solution.replay = win->replay;
    solution.result = win->result;
    return solution;
}

/// A win from one tick is a win from each before it, so the last such tick can be found by halving.
std::optional<int> lastWinnableTick(const Game& game, const Level& level, const Replay& soFar, Budget& budget) {
    const Result<RunResult> end = game.rules->play(level, soFar);
    const qint64 mostSteps = trialsPerProbe * game.advisor->effort().trialSteps + 32 * qint64{level.grid.cellCount()};
    int won = -1;
    for (int lost = end ? end->tick : 0; lost - won > 1 && budget.spend(level.grid.cellCount());) {
        const int tick = won + (lost - won) / 2;
        budget.lend(std::min(mostSteps, budget.stepsLeft() / 2), [&](Budget& part) {
            (decideAfter(game, level, replayUpTo(soFar, tick), part).isWinnable() ? won : lost) = tick;
        });
    }
    return won >= 0 ? std::optional(won) : std::nullopt;
}

} // namespace
} // namespace lc::advice

namespace lc {

RunHint findHint(const Game& game, const Level& level, const Replay& soFar, Budget& budget) {
    RunHint hint;
    if (game.advisor == nullptr)
        return hint;
    budget.lendMost([&](Budget& part) { hint.solution = advice::decideAfter(game, level, soFar, part); });
    if (hint.solution.verdict == Verdict::Unwinnable)
        hint.rewindTick = advice::lastWinnableTick(game, level, soFar, budget);
    return hint;
}

} // namespace lc
