#include "core/games/puzzle/solver/solver.h"

#include "core/games/puzzle/solver/best_route.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/games/puzzle/solver/state_search.h"
#include "core/games/puzzle/solver/verdict.h"

namespace lc::puzzle {
namespace {

/// The fast searches take the board to stay as it is, but for its coins, and the dangers to ignore the hero. A level
/// with any other tile goes to searchStates.
bool fitsModel(const Board& board) {
    return holdsOnly(board.tiles(), {Empty, Wall, Coin, Bomb, Vent, Start, Exit, EnemyHorizontal, EnemyVertical,
                                     SawHorizontal, SawVertical, FireHorizontal, FireVertical});
}

/// A replay counts as a win only once the rules themselves have played it.
Solution confirmed(const std::shared_ptr<const Board>& board, const Replay& replay, Budget& budget) {
    const Result<RunResult> result = resultOfReplay(board, replay, &budget);
    if (!result || !result->won())
        return {};
    return {.verdict = Verdict::Winnable, .replay = replay, .result = *result};
}

Solution solutionOf(const std::shared_ptr<const Board>& board, const Decision& decision, Budget& budget) {
    if (decision.verdict == Verdict::Winnable)
        return confirmed(board, replayOf(*board, decision.route), budget);
    return {.verdict = decision.verdict, .reason = decision.reason, .cells = decision.cells};
}

Solution solutionByPlaying(const std::shared_ptr<const Board>& board, int pace, Budget& budget) {
    StateSearchResult found;
    budget.lendMost([&](Budget& part) { found = searchStates(Run(board), pace, part); });
    if (found.verdict == Verdict::Winnable)
        return confirmed(board, {modeId, board->rulesVersion(), found.inputs}, budget);
    if (found.verdict == Verdict::Unknown)
        return {};
    return {.verdict = Verdict::Unwinnable,
            .reason = PuzzleStrings::tr("Every way was tried, and none reaches the exit."),
            .cells = {board->pointOf(board->start())}};
}

/// As routeOf, for a board that the model does not cover.
Route playedRoute(const std::shared_ptr<const Board>& board, const Replay& replay) {
    const ReplayCursor<Run> cursor = cursorOf(board, replay);
    Route route;
    for (Run run(board); !run.isOver() && run.tick() < cursor.lastTick();) {
        Events events;
        run.advance(cursor.actionAt(run.tick() + 1), &events);
        if (happened(events, Event::Stepped) || happened(events, Event::Jumped))
            route.push_back({run.heroCell(), run.tick(), happened(events, Event::Jumped)});
    }
    return route;
}

} // namespace

Solution findWin(const Level& level, int pace, Budget& budget) {
    const auto board = boardOf(level);
    if (!fitsModel(*board))
        return solutionByPlaying(board, pace, budget);
    return solutionOf(board, decideFrom(*board, SearchStart::ofLevel(*board, pace), budget), budget);
}

Solution findBestWin(const Level& level, int pace, Budget& budget) {
    const auto board = boardOf(level);
    if (!fitsModel(*board))
        return solutionByPlaying(board, pace, budget);
    const SearchStart origin = SearchStart::ofLevel(*board, pace);
    const Decision decision = decideFrom(*board, origin, budget);
    // Confirming takes time too, so the first win is made safe before the rest of the budget goes.
    Solution first = solutionOf(board, decision, budget);
    if (!first.isWinnable())
        return first;
    BestRoute best;
    budget.lendMost([&](Budget& part) { best = findBestRoute(*board, origin, decision.route, part); });
    Solution solution = confirmed(board, replayOf(*board, best.route), budget);
    solution.optimal = best.optimal;
    return solution.isWinnable() ? solution : first;
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const std::shared_ptr<const Board> shared = boardOf(level);
    const Board& board = *shared;
    const bool isModelled = fitsModel(board);
    const auto routeTaken = [&](const Replay& replay) {
        return isModelled ? routeOf(board, replay) : playedRoute(shared, replay);
    };
    SolverReport insight{.par = findBestWin(level, humanPace, budget)};
    if (!insight.par.isWinnable()) {
        insight.route = waypointsOf(board, SearchStart::ofLevel(board, 1), routeTaken(win));
        if (insight.par.verdict == Verdict::Unwinnable)
            insight.warnings << PuzzleStrings::tr(
                "It can be won only faster than a person can move (5 moves a second).");
        return insight;
    }
    const Route route = routeTaken(insight.par.replay);
    insight.route = waypointsOf(board, SearchStart::ofLevel(board, humanPace), route);
    if (isModelled)
        insight.estimate = demandsOf(board, route).estimate();
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const Board board(plainLevel(level));
    if (!fitsModel(board))
        return {};
    const std::vector<bool> reachable = reachableCells(board, SearchStart::ofLevel(board, 1), budget);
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
    const SearchStart origin{run.board().cellOf(run.hero()), run.tick(),
                             std::max(run.tick() + 1, run.board().firstInputTick()), humanPace};
    if (!fitsModel(run.board())) {
        const StateSearchResult found = searchStates(run, humanPace, budget);
        return found.verdict == Verdict::Winnable ? waypointsOf(run.board(), origin, found.route) : QList<Waypoint>();
    }
    Level rest = level;
    for (const int cell : run.changedCells())
        rest.grid.set(run.board().pointOf(cell), run.tiles().at(cell));
    const Board board(plainLevel(rest));
    const Decision decision = decideFrom(board, origin, budget);
    if (decision.verdict != Verdict::Winnable)
        return {};
    return waypointsOf(board, origin, findBestRoute(board, origin, decision.route, budget, false).route);
}

} // namespace lc::puzzle
