#include "core/advice/harder_easier.h"

namespace lc::advice {
namespace {

constexpr int mostChanges = 6;

/// Whether the inputs win the level with no more than that hardness.
bool winsWithin(const Game& game, const Level& level, const Replay& replay, int hardness, Budget& budget) {
    const std::optional<ShownRun> win = playToWin(game, level, replay, budget);
    return win && game.advisor->hardnessOf(level, *win) <= hardness;
}

} // namespace

bool findHarder(const Game& game, const Level& level, const ShownRun& shortest, Budget& budget,
                const TellSuggestions& tell) {
    const GameAdvisor& advisor = *game.advisor;
    const int hardness = advisor.hardnessOf(level, shortest);
    SuggestionList harder(game, level, mostChanges, SuggestionList::Likeness::ByTitleAndCellsOrRun, tell);
    int found = 0;
    const auto judge = [&](const Trial& trial) {
        const int gain = trial.win ? advisor.hardnessOf(trial.level, *trial.win) - hardness : 0;
        if (gain > 0) {
            harder.add(trial, {sizeOf(trial.edit), trial.edit.cost, -gain});
            ++found;
        }
        return found < advisor.effort().enoughEdits;
    };
    const auto spoilsWin = [&](const Edit& /*edit*/, const Level& edited, Budget& part) {
        return !winsWithin(game, edited, shortest.replay, hardness, part);
    };
    EditTrials trials(game, level,
                      {.judge = judge, .isWorthSearching = spoilsWin, .needsShortest = shortest.isShortest});
    advisor.proposeHarder(level, shortest, budget, trials.offering(budget));
    trials.retry(budget);
    return trials.isSettled();
}

bool findEasier(const Game& game, const Level& level, const ShownRun& shortest, Budget& budget,
                const TellSuggestions& tell) {
    const GameAdvisor& advisor = *game.advisor;
    const int hardness = advisor.hardnessOf(level, shortest);
    SuggestionList easier(game, level, mostChanges, SuggestionList::Likeness::ByTitleAndCellsOrRun, tell);
    int found = 0;
    const auto judge = [&](const Trial& trial) {
        const int now = trial.win ? advisor.hardnessOf(trial.level, *trial.win) : hardness;
        // A run that wins as easily without the edit shows only that the first search missed it.
        if (now < hardness && !winsWithin(game, level, trial.win->replay, now, budget)) {
            easier.add(trial, {sizeOf(trial.edit), trial.edit.cost, now});
            ++found;
        }
        return found < advisor.effort().enoughEdits;
    };
    EditTrials trials(game, level, {.judge = judge});
    advisor.proposeEasier(level, shortest, budget, trials.offering(budget));
    trials.retry(budget);
    return trials.isSettled();
}

} // namespace lc::advice
