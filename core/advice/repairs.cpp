#include "core/advice/repairs.h"

namespace lc::advice {
namespace {

/// Where no edit is enough alone: how many are compared as the next step, how many of them are followed from the
/// original, and how far.
constexpr int stepsCompared = 8;
constexpr int chainsFollowed = 3;
constexpr int longestChain = 10;

class RepairSearch {
public:
    RepairSearch(const Game& game, const Level& level, const EditFilter& isAllowed, const TellSuggestions& tell)
        : m_game(game), m_level(level), m_isAllowed(isAllowed), m_enough(game.advisor->effort().enoughEdits),
          m_repairs(game, level, m_enough, SuggestionList::Likeness::ByTitleAndCells, tell) {}

    bool run(const Solution& verdict, Budget& budget) {
        QList<Trial> failed;
        EditTrials trials(m_game, m_level, aimOf(failed, [&](const Trial& trial) {
                              keep(trial);
                              return m_repairs.size() < m_enough;
                          }));
        bool hasTriedAll = false;
        budget.lendMost([&](Budget& part) {
            m_game.advisor->proposeRepairs(m_level, verdict, part, trials.offering(part));
            hasTriedAll = !part.isUsedUp();
        });
        if (m_repairs.size() == 0) {
            budget.lendMost([&](Budget& part) {
                for (const Trial& first : byProgress(failed, part).mid(0, chainsFollowed))
                    followChain(first, part);
                hasTriedAll = hasTriedAll && !part.isUsedUp();
            });
        }
        trials.retry(budget);
        return hasTriedAll && trials.isSettled();
    }

private:
    /// Gives each trial that wins to `takeWin`, and puts the first few others in `failed`.
    EditTrials::Aim aimOf(QList<Trial>& failed, const std::function<bool(const Trial&)>& takeWin) const {
        const auto noteFailure = [&failed](const Trial& trial) {
            if (failed.size() < stepsCompared)
                failed.append(trial);
        };
        return {.judge =
                    [=](const Trial& trial) {
                        if (!trial.win)
                            noteFailure(trial);
                        return !trial.win || takeWin(trial);
                    },
                .isWorthSearching = [this](const Edit& edit, const Level& /*edited*/,
                                           Budget& /*budget*/) { return !m_isAllowed || m_isAllowed(edit); },
                .noteUnsettled = noteFailure};
    }

    void keep(const Trial& trial) {
        // One that leaves the level a draft comes last. Of two that are equal, the longer win keeps more of the level.
        const auto problems = static_cast<int>(m_game.schema->check(trial.level).size());
        m_repairs.add(trial, {problems, sizeOf(trial.edit), trial.edit.cost, -trial.win->length});
    }

    /// Those with the fewest problems first, then those that leave the fewest cells out of reach.
    QList<Trial> byProgress(const QList<Trial>& trials, Budget& budget) const {
        std::multimap<std::pair<qsizetype, qsizetype>, Trial> ordered;
        for (const Trial& trial : trials) {
            budget.lend(m_game.advisor->effort().trialSteps, [&](Budget& part) {
                if (part.spend(trial.level.grid.cellCount())) {
                    ordered.emplace(std::pair(m_game.schema->check(trial.level).size(),
                                              m_game.solver->unreachable(trial.level, part).cells.size()),
                                    trial);
                }
            });
        }
        QList<Trial> sorted;
        for (const auto& entry : ordered)
            sorted.append(entry.second);
        return sorted;
    }

    void followChain(Trial last, Budget& budget) {
        QList<Edit> chain{last.edit};
        QList<Level> seen{m_level};
        while (!last.win && chain.size() < longestChain && !budget.isUsedUp()) {
            seen.append(last.level);
            QList<Trial> failed;
            std::optional<Trial> won;
            EditTrials trials(m_game, last.level, aimOf(failed, [&](const Trial& trial) {
                                  won = trial;
                                  return false;
                              }));
            m_game.advisor->proposeRepairs(last.level, last.solution, budget, [&](const Edit& edit) {
                return trials.offer(edit, budget) && failed.size() < stepsCompared;
            });
            failed.removeIf([&](const Trial& trial) { return seen.contains(trial.level); });
            const QList<Trial> next = won ? QList<Trial>{*won} : byProgress(failed, budget);
            if (next.isEmpty())
                return;
            last = next.first();
            chain.append(last.edit);
        }
        if (!last.win)
            return;
        dropNeedlessEdits(chain, [&](const QList<Edit>& fewer) {
            QList<Trial> failed;
            bool wins = false;
            EditTrials(m_game, m_level,
                       aimOf(failed,
                             [&](const Trial& trial) {
                                 last = trial;
                                 return wins = true;
                             }))
                .offer(combineEdits(m_level, fewer), budget);
            return wins;
        });
        last.edit = combineEdits(m_level, chain);
        keep(last);
    }

    const Game& m_game;
    const Level& m_level;
    const EditFilter& m_isAllowed;
    int m_enough;
    SuggestionList m_repairs;
};

} // namespace

bool findRepairs(const Game& game, const Level& level, const Solution& verdict, const EditFilter& isAllowed,
                 Budget& budget, const TellSuggestions& tell) {
    return RepairSearch(game, level, isAllowed, tell).run(verdict, budget);
}

} // namespace lc::advice
