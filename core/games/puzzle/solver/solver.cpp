#include "core/games/puzzle/solver/solver.h"

#include "core/games/puzzle/solver/best_route.h"
#include "core/games/puzzle/solver/estimate.h"
#include "core/games/puzzle/solver/general/general_solver.h"
#include "core/games/puzzle/solver/played_route.h"
#include "core/games/puzzle/solver/verdict.h"

namespace lc::puzzle {
namespace {

/// Shortening a win plays it again where no budget can stop that, so one that was so costly to find is left as it is.
constexpr qint64 mostStepsToShorten = 20'000'000;

/// The fast searches take the board to stay as it is, but for its coins, and the dangers to ignore the hero. A level
/// with any other tile goes to searchFrom.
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

Solution searchedSolution(const std::shared_ptr<const Board>& board, const SearchRequest& request, Budget& budget) {
    Solution solution = searchFrom(Run(board), request, budget);
    if (!solution.isWinnable())
        return solution;
    // The search has paid for each of these steps already, and for many more.
    const Result<RunResult> result = resultOfReplay(board, solution.replay);
    if (!result || !result->won())
        return {};
    solution.result = *result;
    return solution;
}

/// The same moves with no less than a person's pace between them. They still win unless the dangers get in the way.
QList<Input> atHumanPace(const Board& board, QList<Input> inputs) {
    int ready = board.firstInputTick();
    for (Input& input : inputs) {
        input.tick = board.dangers().empty() ? ready : std::max(ready, input.tick);
        ready = input.tick + humanPace;
    }
    return ready - humanPace <= lastPossibleTick ? inputs : QList<Input>();
}

} // namespace

Solution findWin(const Level& level, int pace, Budget& budget) {
    const auto board = boardOf(level);
    if (!fitsModel(*board))
        return searchedSolution(board, {.pace = pace}, budget);
    return solutionOf(board, decideFrom(*board, SearchStart::ofLevel(*board, pace), budget), budget);
}

Solution findBestWin(const Level& level, int pace, Budget& budget) {
    const auto board = boardOf(level);
    if (!fitsModel(*board))
        return searchedSolution(board, {.pace = pace, .wantsBest = true}, budget);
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

Solution findFewestMoves(const Level& level, Budget& budget) {
    const auto board = boardOf(withoutNeedlessCoins(level));
    SearchRequest request{.wantsBest = true, .countsMovesOnly = true, .wantsCause = false};
    if (fitsModel(*board)) {
        const qint64 before = budget.stepsSpent();
        Solution first = findWin(level, 1, budget);
        if (!first.isWinnable() || budget.stepsSpent() - before > mostStepsToShorten)
            return first;
        request.knownWin = first.replay.inputs;
    }
    Solution solution = searchFrom(Run(board), request, budget);
    if (!solution.isWinnable())
        return solution;
    if (const QList<Input> paced = atHumanPace(*board, solution.replay.inputs);
        board->dangers().empty() && !paced.isEmpty())
        solution.replay.inputs = paced;
    const Result<RunResult> result = resultOfReplay(boardOf(level), solution.replay);
    if (!result || !result->won())
        return {};
    solution.result = *result;
    return solution;
}

Level withoutNeedlessCoins(const Level& level) {
    // A coin stops a crate.
    if (std::ranges::any_of(level.grid.tiles(), [](Tile tile) { return tile == CoinDoor || thingOf(tile) == Crate; }))
        return level;
    Level bare = level;
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        if (thingOf(level.grid.at(index)) == Coin)
            bare.grid.set(index, groundOf(level.grid.at(index)));
    }
    return bare;
}

QList<Waypoint> waypointsOfWin(const Level& level, const Replay& win) {
    const std::shared_ptr<const Board> board = boardOf(level);
    return waypointsOf(*board, SearchStart::ofLevel(*board, humanPace),
                       fitsModel(*board) ? routeOf(*board, win) : playRoute(Run(board), win.inputs).route);
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const std::shared_ptr<const Board> shared = boardOf(level);
    const Board& board = *shared;
    const bool isModelled = fitsModel(board);
    SolverReport insight{
        .par = isModelled ? findBestWin(level, humanPace, budget)
                          : searchedSolution(shared, {humanPace, true, atHumanPace(board, win.inputs)}, budget)};
    const bool hasPar = insight.par.isWinnable();
    const Replay& shown = hasPar ? insight.par.replay : win;
    const PlayedRoute played = isModelled ? PlayedRoute{routeOf(board, shown)} : playRoute(Run(shared), shown.inputs);
    insight.route = waypointsOf(board, SearchStart::ofLevel(board, hasPar ? humanPace : 1), played.route);
    if (hasPar)
        insight.estimate = (isModelled ? demandsOf(board, played.route) : played.demands).estimate();
    if (insight.par.verdict == Verdict::Unwinnable)
        insight.warnings << PuzzleStrings::tr("It can be won only faster than a person can move (5 moves a second).");
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const std::shared_ptr<const Board> shared = boardOf(level);
    const Board& board = *shared;
    const std::vector<bool> reachable = fitsModel(board) ? reachableCells(board, SearchStart::ofLevel(board, 1), budget)
                                                         : cellsEverEntered(Run(shared), budget);
    Unreachable unreachable;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (reachable[cell] || !board.isWalkable(cell))
            continue;
        unreachable.cells.append(board.pointOf(cell));
        if (thingOf(board.at(cell)) == Coin)
            unreachable.prizes.append(board.pointOf(cell));
    }
    return unreachable;
}

WayOn findWayOn(const Level& level, const Run& run, Budget& budget, int pace) {
    if (run.isOver())
        return {};
    const SearchStart origin{run.heroCell(), run.tick(), std::max(run.tick() + 1, run.board().firstInputTick()), pace};
    if (!fitsModel(run.board())) {
        const Solution found = searchFrom(run, {.pace = pace, .wantsBest = true}, budget);
        if (!found.isWinnable())
            return {.verdict = found.verdict, .reason = found.reason, .cells = found.cells};
        const QList<Input>& inputs = found.replay.inputs;
        return {Verdict::Winnable, waypointsOf(run.board(), origin, playRoute(run, inputs).route), inputs};
    }
    Level rest = level;
    for (const int cell : run.changedCells())
        rest.grid.set(run.board().pointOf(cell), run.tiles().at(cell));
    const Board board(plainLevel(rest));
    const Decision decision = decideFrom(board, origin, budget);
    if (decision.verdict != Verdict::Winnable)
        return {.verdict = decision.verdict, .reason = decision.reason, .cells = decision.cells};
    const Route route = findBestRoute(board, origin, decision.route, budget, false).route;
    return {Verdict::Winnable, waypointsOf(board, origin, route), inputsOf(board, origin.cell, route)};
}

} // namespace lc::puzzle
