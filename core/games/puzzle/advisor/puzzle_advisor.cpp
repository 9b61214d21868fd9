#include "core/games/puzzle/advisor/puzzle_advisor.h"

#include "core/games/puzzle/advisor/dead_ends.h"
#include "core/games/puzzle/advisor/repair_proposals.h"
#include "core/games/puzzle/advisor/variations.h"
#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/validation.h"

namespace lc::puzzle {
namespace {

/// The search for a way on uses all its steps to better the way, so it gets many only if few find none.
RemainingRoute findRemainingRouteSoon(const Level& level, const Run& run, int pace, Budget& budget) {
    RemainingRoute way;
    for (const qint64 steps : {firstParSteps, parSteps, Budget::endlessSteps}) {
        if (way.verdict == Verdict::Unknown && !budget.isUsedUp())
            budget.lend(steps, [&](Budget& part) { way = findRemainingRoute(level, run, part, pace); });
    }
    return way;
}

} // namespace

GameAdvisor::Effort PuzzleAdvisor::effort() const {
    // The best added wall is known only once all are tried. The proposals of repairs end by themselves.
    return {.trialSteps = firstParSteps, .enoughEdits = std::numeric_limits<int>::max()};
}

int PuzzleAdvisor::lengthOf(const RunResult& result) const {
    return result.figures["moves"].toInt();
}

QString PuzzleAdvisor::describeLength(int length) const {
    return PuzzleStrings::tr("%n move(s)", nullptr, length);
}

void PuzzleAdvisor::trace(const Level& level, ShownRun& run) const {
    run.route = waypointsOfWin(level, run.replay);
}

Solution PuzzleAdvisor::findShortest(const Level& level, Budget& budget) const {
    const std::optional<Solution> obvious = verdictWithoutSearch(level.grid);
    return obvious ? *obvious : findFewestMoves(level, budget);
}

Solution PuzzleAdvisor::decideFrom(const Level& level, const Replay& soFar, Budget& budget) const {
    if (const std::optional<Solution> obvious = verdictWithoutSearch(level.grid))
        return *obvious;
    const std::shared_ptr<const Board> board = boardOf(level);
    const Checked<Run> run = playReplay(board, plainReplay(soFar));
    if (!run || run->outcome() == Outcome::Died)
        return {.verdict = run ? Verdict::Unwinnable : Verdict::Unknown};
    RemainingRoute way =
        run->isOver() ? RemainingRoute{Verdict::Winnable} : findRemainingRouteSoon(level, *run, humanPace, budget);
    // It is lost only if the quickest player could not win either.
    if (way.verdict == Verdict::Unwinnable)
        way = findRemainingRouteSoon(level, *run, 1, budget);
    if (way.verdict != Verdict::Winnable)
        return {.verdict = way.verdict, .reason = way.reason, .cells = way.cells};
    const Replay whole{modeId, level.rules, soFar.inputs + way.inputs};
    const Result<RunResult> result = resultOfReplay(board, whole);
    return result && result->won() ? Solution{Verdict::Winnable, whole, *result} : Solution();
}

QList<QPoint> PuzzleAdvisor::deadEnds(const Level& level, Budget& budget) const {
    return verdictWithoutSearch(level.grid) ? QList<QPoint>() : findDeadEnds(level, budget);
}

QList<Piece> PuzzleAdvisor::pieces(const Level& level) const {
    QList<Piece> pieces;
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        const Tile tile = level.grid.at(index);
        const QPoint cell = level.grid.cellAt(index);
        if (tile != Empty && tile != Wall && tile != Exit && tile != Target && thingOf(tile) != Start)
            pieces.append({cell, {.cells = {{cell, Empty}}}, tile != Coin});
    }
    return pieces;
}

void PuzzleAdvisor::proposeRepairs(const Level& level, const Solution& verdict, Budget& budget,
                                   const OfferEdit& offer) const {
    offerRepairs(level, verdict, budget, offer);
}

void PuzzleAdvisor::proposeHarder(const Level& level, const ShownRun& win, Budget& budget,
                                  const OfferEdit& offer) const {
    if (budget.spend(level.grid.cellCount()))
        offerHarder(level, win, offer);
}

void PuzzleAdvisor::proposeEasier(const Level& level, const ShownRun& win, Budget& budget,
                                  const OfferEdit& offer) const {
    if (budget.spend(level.grid.cellCount()))
        offerEasier(level, win, offer);
}

void PuzzleAdvisor::proposeRemedies(const Level& level, const ShownRun& shortcut, Budget& budget,
                                    const OfferEdit& offer) const {
    if (budget.spend(level.grid.cellCount()))
        offerRemedies(level, shortcut, offer);
}

} // namespace lc::puzzle
