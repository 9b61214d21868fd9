#include "core/games/puzzle/solver/solver.h"

#include "core/games/puzzle/solver/best_route.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/games/puzzle/solver/verdict.h"

namespace lc::puzzle {
namespace {

/// The searches work on models of the rules, so a route counts only once the rules themselves have played it.
Solution confirmed(const std::shared_ptr<const Board>& board, const Route& route, Budget& budget) {
    const Replay replay = replayOf(*board, route);
    const Result<RunResult> result = playReplay(board, replay, budget);
    if (!result || !result->won())
        return {};
    return {.verdict = Verdict::Winnable, .replay = replay, .result = *result};
}

Solution solutionOf(const std::shared_ptr<const Board>& board, const Decision& decision, Budget& budget) {
    if (decision.verdict == Verdict::Winnable)
        return confirmed(board, decision.route, budget);
    return {.verdict = decision.verdict, .reason = decision.reason, .cells = decision.cells};
}

} // namespace

Solution findWin(const Level& level, int pace, Budget& budget) {
    const auto board = std::make_shared<const Board>(level);
    return solutionOf(board, decideFrom(*board, Origin::ofLevel(*board, pace), budget), budget);
}

Solution findBestWin(const Level& level, int pace, Budget& budget) {
    const auto board = std::make_shared<const Board>(level);
    const Origin origin = Origin::ofLevel(*board, pace);
    const Decision decision = decideFrom(*board, origin, budget);
    // Confirming takes time too, so the first win is made safe before the rest of the budget goes.
    Solution first = solutionOf(board, decision, budget);
    if (!first.isWinnable())
        return first;
    BestRoute best;
    budget.lendMost([&](Budget& part) { best = findBestRoute(*board, origin, decision.route, part); });
    Solution solution = confirmed(board, best.route, budget);
    solution.optimal = best.optimal;
    return solution.isWinnable() ? solution : first;
}

Insight studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const Board board(level);
    Insight insight{.par = findBestWin(level, humanPace, budget)};
    if (!insight.par.isWinnable()) {
        insight.route = waypointsOf(board, Origin::ofLevel(board, 1), routeOf(board, win));
        if (insight.par.verdict == Verdict::Unwinnable)
            insight.warnings << PuzzleText::tr("It can be won only faster than a person can move (5 moves a second).");
        return insight;
    }
    const Route route = routeOf(board, insight.par.replay);
    insight.route = waypointsOf(board, Origin::ofLevel(board, humanPace), route);
    insight.estimate = demandsOf(board, route).estimate();
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const Board board(level);
    const std::vector<bool> reachable = reachableCells(board, Origin::ofLevel(board, 1), budget);
    Unreachable unreachable;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (reachable[cell] || !board.isWalkable(cell))
            continue;
        unreachable.cells.append(board.pointOf(cell));
        if (board.at(cell) == Coin)
            unreachable.prizes.append(board.pointOf(cell));
    }
    return unreachable;
}

QList<Waypoint> findHint(const Level& level, const Run& run, Budget& budget) {
    if (run.isOver())
        return {};
    Level rest = level;
    for (const QPoint coin : level.grid.find(Coin)) {
        if (run.isCollected(coin))
            rest.grid.set(coin, Empty);
    }
    const Board board(rest);
    const Origin origin{board.cellOf(run.hero()), run.tick(), std::max(run.tick() + 1, board.firstInputTick()),
                        humanPace};
    const Decision decision = decideFrom(board, origin, budget);
    if (decision.verdict != Verdict::Winnable)
        return {};
    return waypointsOf(board, origin, findBestRoute(board, origin, decision.route, budget, false).route);
}

} // namespace lc::puzzle
