#include "core/games/puzzle/solver/solver.h"

#include "core/games/puzzle/solver/best_route.h"
#include "core/games/puzzle/solver/general/general_solver.h"
#include "core/games/puzzle/solver/verdict.h"

namespace lc::puzzle {
namespace {

/// Shortening a win plays it again where no budget can stop that, so one that was so costly to find is left as it is.
constexpr StepCount mostStepsToShorten = 20'000'000;

/// Inputs count as a win only once the rules themselves have played them.
SearchResult confirmed(const SharedBoard& board, SearchResult found, Budget* budget = nullptr) {
    if (!found.isWinnable())
        return found;
    const Checked<Run> run =
        playReplay(board, replayOf(found.inputs), [&](std::int64_t steps) { return !budget || budget->spend(steps); });
    if (!run || run->outcome() != Outcome::Won)
        return {};
    found.summary = run->summary();
    return found;
}

SearchResult confirmedDecision(const SharedBoard& board, const Decision& decision, Budget& budget) {
    return confirmed(board,
                     {.verdict = decision.verdict,
                      .inputs = inputsOf(*board, board->start(), decision.route),
                      .reason = decision.reason},
                     &budget);
}

SearchResult confirmedSearch(const SharedBoard& board, const SearchRequest& request, Budget& budget) {
    // The search has paid for each of the win's steps already, and for many more.
    return confirmed(board, searchFrom(Run(board), request, budget));
}

/// The same moves with no less than a person's pace between them. They still win unless the dangers get in the way.
Moves atHumanPace(const Board& board, Moves inputs) {
    int ready = board.firstInputTick();
    for (TimedMove& input : inputs) {
        input.tick = board.dangers().empty() ? ready : std::max(ready, input.tick);
        ready = input.tick + humanPace;
    }
    return ready - humanPace <= lastPossibleTick ? inputs : Moves();
}

} // namespace

SearchResult searchAnyWin(const SharedBoard& board, int pace, Budget& budget) {
    if (!fitsModel(*board))
        return confirmedSearch(board, {.pace = pace}, budget);
    return confirmedDecision(board, decideFrom(*board, SearchStart::ofLevel(*board, pace), budget), budget);
}

SearchResult searchBestWin(const SharedBoard& board, int pace, Budget& budget) {
    if (!fitsModel(*board))
        return confirmedSearch(board, {.pace = pace, .wantsBest = true}, budget);
    const SearchStart origin = SearchStart::ofLevel(*board, pace);
    const Decision decision = decideFrom(*board, origin, budget);
    // Confirming takes time too, so the first win is made safe before the rest of the budget goes.
    SearchResult first = confirmedDecision(board, decision, budget);
    if (!first.isWinnable())
        return first;
    BestRoute best;
    budget.lendMost([&](Budget& part) { best = findBestRoute(*board, origin, decision.route, part); });
    SearchResult better = confirmedDecision(board, {Verdict::Winnable, best.route}, budget);
    better.optimal = best.optimal;
    return better.isWinnable() ? better : first;
}

SearchResult searchPar(const SharedBoard& board, const Moves& win, Budget& budget) {
    return fitsModel(*board) ? searchBestWin(board, humanPace, budget)
                             : confirmedSearch(board, {humanPace, true, atHumanPace(*board, win)}, budget);
}

SearchResult searchFewestMoves(const SharedBoard& board, const SharedBoard& bare, Budget& budget) {
    SearchRequest request{.wantsBest = true, .countsMovesOnly = true, .wantsCause = false};
    if (fitsModel(*bare)) {
        const StepCount before = budget.stepsSpent();
        SearchResult first = searchAnyWin(board, 1, budget);
        if (!first.isWinnable() || budget.stepsSpent() - before > mostStepsToShorten)
            return first;
        request.knownWin = first.inputs;
    }
    SearchResult found = searchFrom(Run(bare), request, budget);
    if (const Moves paced = atHumanPace(*bare, found.inputs); bare->dangers().empty() && !paced.empty())
        found.inputs = paced;
    return confirmed(board, std::move(found));
}

SearchResult searchRemainingRoute(PlainLevel level, const Run& run, int pace, Budget& budget) {
    if (run.isOver())
        return {};
    if (!fitsModel(run.board()))
        return searchFrom(run, {.pace = pace, .wantsBest = true}, budget);
    std::vector<Tile> tiles = level.grid.tiles();
    for (const int cell : run.changedCells()) {
        const Point point = run.board().pointOf(cell);
        tiles[point.y() * level.grid.width() + point.x()] = run.tiles().at(cell);
    }
    level.grid = {level.grid.width(), level.grid.height(), std::move(tiles)};
    const Board board(level);
    const SearchStart origin = searchStartOf(run, pace);
    const Decision decision = decideFrom(board, origin, budget);
    if (decision.verdict != Verdict::Winnable)
        return {.verdict = decision.verdict, .reason = decision.reason};
    const Route route = findBestRoute(board, origin, decision.route, budget, false).route;
    return {Verdict::Winnable, inputsOf(board, origin.cell, route)};
}

bool fitsModel(const Board& board) {
    return holdsOnly(board.tiles(), {Empty, Wall, Coin, Bomb, Vent, Start, Exit, EnemyHorizontal, EnemyVertical,
                                     SawHorizontal, SawVertical, FireHorizontal, FireVertical});
}

SearchStart searchStartOf(const Run& run, int pace) {
    return {run.heroCell(), run.tick(), std::max(run.tick() + 1, run.board().firstInputTick()), pace};
}

Route routeOfWin(const SharedBoard& board, const Moves& win) {
    return fitsModel(*board) ? routeOf(*board, win) : playRoute(Run(board), win).route;
}

std::vector<bool> searchReachable(const SharedBoard& board, Budget& budget) {
    return fitsModel(*board) ? reachableCells(*board, SearchStart::ofLevel(*board, 1), budget)
                             : cellsEverEntered(Run(board), budget);
}

} // namespace lc::puzzle
