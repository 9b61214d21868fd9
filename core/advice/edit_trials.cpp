#include "core/advice/edit_trials.h"

namespace lc::advice {
namespace {

constexpr int mostUnsettledEdits = 256;
constexpr int retryRounds = 3;
constexpr int stepGrowth = 6;

} // namespace

EditTrials::EditTrials(const Game& game, Level level, Aim aim)
    : m_game(game), m_level(std::move(level)), m_problems(game.schema->check(m_level)), m_aim(std::move(aim)) {}

bool EditTrials::offer(const Edit& edit, Budget& budget) {
    if (m_hasEnough || !budget.spend())
        return false;
    const std::optional<Level> edited = applyEdit(m_game, m_level, edit, budget);
    if (edited && (m_aim.allowsDrafts || hasNoNewProblem(m_game.schema->check(*edited), m_problems)) &&
        (!m_aim.isWorthSearching || m_aim.isWorthSearching(edit, *edited, budget)))
        search(edit, *edited, m_game.advisor->effort().trialSteps, budget);
    return !m_hasEnough && !budget.isUsedUp();
}

void EditTrials::retry(Budget& budget) {
    m_aim.noteUnsettled = nullptr;
    qint64 steps = m_game.advisor->effort().trialSteps;
    for (int round = 0; round < retryRounds; ++round) {
        steps *= stepGrowth;
        for (qsizetype left = m_unsettled.size(); left > 0 && !m_hasEnough && budget.spend(); --left) {
            Edit edit = m_unsettled.takeFirst();
            edit.known = {};
            if (const std::optional<Level> edited = applyEdit(m_game, m_level, edit, budget))
                search(edit, *edited, steps, budget);
        }
    }
}

void EditTrials::search(const Edit& edit, const Level& edited, qint64 steps, Budget& budget) {
    Trial trial{edit, edited, edit.known};
    bool mayFindMore = true;
    if (trial.solution.verdict == Verdict::Unknown) {
        // A large board takes steps before any search begins.
        budget.lend(steps + 16 * qint64{edited.grid.cellCount()}, [&](Budget& part) {
            trial.solution = m_game.advisor->findShortest(edited, part);
            // A search may keep a share of its steps back, so one that was cut short need not have used them all.
            mayFindMore = part.isUsedUp() || part.stepsSpent() > steps / 2;
        });
    }
    trial.win = playToWin(m_game, edited, trial.solution, budget);
    if (trial.solution.verdict == Verdict::Unwinnable ||
        (trial.win && (trial.win->isShortest || !m_aim.needsShortest))) {
        m_hasEnough = !m_aim.judge(trial);
        return;
    }
    if (m_aim.noteUnsettled)
        m_aim.noteUnsettled(trial);
    if (mayFindMore && m_unsettled.size() < mostUnsettledEdits)
        m_unsettled.append(edit);
    else
        m_hasGivenUp = true;
}

} // namespace lc::advice
