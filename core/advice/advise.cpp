#include "core/advice/advise.h"

#include "core/advice/harder_easier.h"
#include "core/advice/idle_pieces.h"
#include "core/advice/repairs.h"
#include "core/advice/shortcuts.h"

namespace lc::advice {
namespace {

struct AdviceStrings {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

/// Works out the parts of the advice in the order of their worth. Each may use most of what the others have left.
class AdviceSearch {
public:
    AdviceSearch(const Game& game, const Level& level, const Solution& known, Budget& budget,
                 const std::function<void(const Advice&)>& tell)
        : m_game(game), m_level(level), m_budget(budget), m_tell(tell), m_advice{.solution = known} {}

    Advice run() {
        if (m_advice.solution.verdict != Verdict::Unwinnable)
            findShortest();
        if (m_advice.shortest) {
            adviseOnWin(*m_advice.shortest);
        } else {
            m_isComplete = findRepairs(m_game, m_level, m_advice.solution, {}, m_budget, telling(m_advice.repairs)) &&
                           m_advice.solution.verdict == Verdict::Unwinnable;
        }
        m_advice.isComplete = m_isComplete && !m_budget.isUsedUp();
        tell();
        return m_advice;
    }

private:
    void tell() const {
        if (m_tell)
            m_tell(m_advice);
    }

    TellSuggestions telling(QList<Suggestion>& list) const {
        return [this, &list](const QList<Suggestion>& suggestions) {
            list = suggestions;
            tell();
        };
    }

    /// `work` says whether it ran to its end.
    void runPart(const std::function<bool(Budget&)>& work) {
        m_budget.lendMost([&](Budget& part) {
            const bool hasEnded = part.spend() && work(part) && !part.isUsedUp();
            m_isComplete = m_isComplete && hasEnded;
        });
    }

    void findShortest() {
        Solution& known = m_advice.solution;
        Solution found;
        runPart([&](Budget& part) {
            // The solver has failed on an undecided level already, so the budget is better spent on its repairs.
            part.lend(known.isWinnable() ? part.stepsLeft() : m_game.advisor->effort().trialSteps, [&](Budget& lent) {
                found = m_game.advisor->findShortest(m_level, lent);
                m_isComplete = found.optimal || !lent.isUsedUp();
            });
            return true;
        });
        const GameAdvisor& advisor = *m_game.advisor;
        if (!known.isWinnable() && found.verdict != Verdict::Unknown) {
            known = found;
            // There it would mean the best score.
            known.optimal = false;
        }
        if (!known.isWinnable())
            return;
        const bool isFoundBetter =
            found.isWinnable() && advisor.lengthOf(found.result) <= advisor.lengthOf(known.result);
        const Solution& best = isFoundBetter ? found : known;
        m_advice.shortest = {best.replay, best.result, advisor.lengthOf(best.result), isFoundBetter && found.optimal};
        advisor.trace(m_level, *m_advice.shortest);
        tell();
    }

    void adviseOnWin(const ShownRun& shortest) {
        PieceUse use;
        runPart([&](Budget& part) {
            return findIdlePieces(m_game, m_level, shortest, use, part, [&] {
                m_advice.idle = use.idle;
                tell();
            });
        });
        if (m_budget.spend(m_level.grid.cellCount()))
            noteShortcut(shortest, use.needed);
        runPart([&](Budget& part) { return findHarder(m_game, m_level, shortest, part, telling(m_advice.harder)); });
        if (m_advice.shortcut) {
            runPart([&](Budget& part) {
                return findRemedies(m_game, m_level, shortest, part, telling(m_advice.shortcut->remedies));
            });
        }
        runPart([&](Budget& part) { return findEasier(m_game, m_level, shortest, part, telling(m_advice.easier)); });
        if (m_budget.spend())
            m_advice.deadEnds = m_game.advisor->deadEnds(m_level, m_budget);
    }

    void noteShortcut(const ShownRun& shortest, const QList<QPoint>& needed) {
        const QList<QPoint> skipped = skippedByShortcut(m_game, m_level, shortest, needed);
        if (skipped.isEmpty())
            return;
        const QString message = AdviceStrings::tr("A shortcut wins in %1 and skips %n piece(s): most of the level.",
                                                  nullptr, static_cast<int>(skipped.size()));
        m_advice.shortcut = {message.arg(m_game.advisor->describeLength(shortest.length)), shortest, skipped};
        tell();
    }

    const Game& m_game;
    const Level& m_level;
    Budget& m_budget;
    const std::function<void(const Advice&)>& m_tell;
    Advice m_advice;
    bool m_isComplete = true;
};

} // namespace
} // namespace lc::advice

namespace lc {

Advice advise(const Game& game, const Level& level, const Solution& known, Budget& budget,
              const std::function<void(const Advice&)>& tell) {
    if (game.advisor == nullptr)
        return {.solution = known};
    return advice::AdviceSearch(game, level, known, budget, tell).run();
}

} // namespace lc
