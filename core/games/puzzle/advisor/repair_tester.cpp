#include "core/games/puzzle/advisor/repair_tester.h"

#include "core/advice/edits.h"
#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/puzzle_game.h"

namespace lc::puzzle {
namespace {

constexpr qint64 briefSteps = 150'000;

} // namespace

RepairTester::RepairTester(const Level& level, Budget& budget, const OfferEdit& offer)
    : m_level(level), m_budget(budget), m_offer(offer), m_problems(checkLevel(level)) {}

int RepairTester::found(int mostCells) const {
    return static_cast<int>(std::ranges::count_if(m_sizes, [&](qsizetype size) { return size <= mostCells; }));
}

Solution RepairTester::verdictWith(const QList<CellChange>& changes) {
    if (!m_budget.spend(200 + 2 * qint64{grid().cellCount()}))
        return {};
    Level edited = m_level;
    for (const auto& [cell, tile] : changes)
        edited.grid.set(cell, tile);
    if (!advice::hasNoNewProblem(checkLevel(edited), m_problems))
        return {.verdict = Verdict::Unwinnable};
    Solution solution;
    m_budget.lend(briefSteps + 16 * qint64{grid().cellCount()},
                  [&](Budget& part) { solution = game().advisor->findShortest(edited, part); });
    return solution;
}

bool RepairTester::test(Edit edit) {
    const Solution solution = isStopped() ? Solution() : verdictWith(edit.cells);
    if (solution.verdict == Verdict::Unwinnable || (isStopped() && !solution.isWinnable()))
        return false;
    edit.known = solution;
    m_isRefused = !m_offer(edit);
    if (solution.isWinnable())
        m_sizes.append(edit.cells.size());
    return solution.isWinnable();
}

void RepairTester::offerStep(const Edit& edit) {
    m_isRefused = isStopped() || !m_offer(edit);
}

} // namespace lc::puzzle
