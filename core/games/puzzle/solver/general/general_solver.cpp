#include "core/games/puzzle/solver/general/general_solver.h"

#include "core/games/puzzle/solver/general/obstacles.h"
#include "core/games/puzzle/solver/sokoban/sokoban_solver.h"

namespace lc::puzzle {
namespace {

/// The searches that better a win, in order. Each starts afresh with the best win so far, and any that runs out of
/// labels has proved it. The first settles small levels; the greedy ones leave a good win where the last cannot finish.
struct Pass {
    int greed;
    bool prefersNovelty;
    qint64 mostSteps;
    /// It gets no more than one in so many of the steps that are left.
    int share;
};
constexpr std::array<Pass, 5> passes{{{100, false, 200'000, 4},
                                      {300, true, 1'000'000, 4},
                                      {300, false, 2'000'000, 6},
                                      {150, false, 8'000'000, 5},
                                      {100, false, Budget::endlessSteps, 1}}};
constexpr int firstWinGreed = 500;

/// The inputs up to the win that they bring, or nothing.
Win playedWin(const Run& from, const QList<Input>& inputs) {
    Run run = from;
    qsizetype played = 0;
    while (played < inputs.size() && !run.isOver()) {
        const bool isDue = inputs[played].tick <= run.tick() + 1;
        run.advance(isDue ? Move::fromInput(plainInput(inputs[played++])) : std::nullopt);
    }
    if (run.outcome() != Outcome::Won)
        return {};
    return {inputs.first(played), cost::of(run.score().moves, run.summary().elapsedTicks, run.score().coins)};
}

Solution winBy(const Board& board, const QList<Input>& inputs, bool isOptimal) {
    return {.verdict = Verdict::Winnable, .replay = {modeId, board.rulesVersion(), inputs}, .optimal = isOptimal};
}

Solution bettered(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds, Win best, Budget& budget) {
    const CoinBound coins(root.run, reach, bounds, root.pace, budget);
    bool isProved = false;
    for (const Pass& pass : passes) {
        if (isProved || budget.isUsedUp())
            break;
        StateSearch search(root, {&bounds, &coins, pass.greed, pass.prefersNovelty}, best);
        budget.lend(std::min(pass.mostSteps, budget.stepsLeft() / pass.share),
                    [&](Budget& part) { isProved = search.run(part); });
        best = search.best();
    }
    return winBy(root.run.board(), best.inputs, isProved);
}

Solution solvedByPushes(const Run& from, const SearchRoot& root, const sokoban::FloorPlan& plan, bool wantsBest,
                        const Win& known, Budget& budget) {
    const Board& board = root.run.board();
    std::vector<int> knownMoves;
    for (const Input& input : known.inputs)
        knownMoves.push_back(Move::fromInput(plainInput(input))->kind);
    const sokoban::Answer answer = sokoban::solve(plan, wantsBest, knownMoves, budget);
    if (answer.verdict == Verdict::Unwinnable)
        return everyWayFailed(root.run, !board.exits().empty());
    if (answer.verdict == Verdict::Unknown || root.tick + (std::ssize(answer.moves) - 1) * root.pace > lastPossibleTick)
        return {};
    QList<Input> inputs;
    for (const int side : answer.moves)
        inputs.append(
            inputOf({static_cast<Move::Kind>(side)}, root.tick + static_cast<int>(inputs.size()) * root.pace));
    // A line from the search from the end may fill every target before its last push.
    return winBy(board, playedWin(from, inputs).inputs, answer.hasFewestMoves);
}

} // namespace

Solution searchFrom(const Run& from, const SearchRequest& request, Budget& budget) {
    const Board& board = from.board();
    const SearchRoot root = SearchRoot::after(from, request.pace);
    if (root.run.isOver()) {
        return {.verdict = Verdict::Unwinnable,
                .reason =
                    behaviourOf(root.run.killer()).shines
                        ? PuzzleStrings::tr("The player is killed during the preview: a beam reaches the start.")
                        : PuzzleStrings::tr("The player is killed during the preview: a danger reaches the start."),
                .cells = {from.hero()}};
    }
    Win win = playedWin(from, request.knownWin);
    const StaticReach reach(root.run, budget);
    MoveBounds bounds(root.run, reach, budget);
    if (budget.isUsedUp())
        return win.inputs.isEmpty() ? Solution() : winBy(board, win.inputs, false);
    if (const std::optional<Solution> obstacle = findObstacle(root, reach, bounds, budget))
        return *obstacle;
    if (const std::optional<sokoban::FloorPlan> plan = sokoban::FloorPlan::of(root.run, budget))
        return solvedByPushes(from, root, *plan, request.wantsBest, win, budget);

    if (win.inputs.isEmpty()) {
        StateSearch search(root, {.bounds = &bounds, .greed = firstWinGreed, .prefersNovelty = true});
        if (search.run(budget))
            return everyWayFailed(root.run, search.hasFilledTargets());
        win = search.best();
    }
    if (win.inputs.isEmpty())
        return {};
    return request.wantsBest ? bettered(root, reach, bounds, win, budget) : winBy(board, win.inputs, false);
}

std::vector<bool> cellsEverEntered(const Run& from, Budget& budget) {
    const int cellCount = from.board().cellCount();
    std::vector<bool> entered(cellCount);
    entered[from.heroCell()] = true;
    const SearchRoot root = SearchRoot::after(from, 1);
    if (root.run.isOver())
        return entered;
    const StaticReach reach(root.run, budget);
    std::vector<bool> possible(cellCount, true);
    if (budget.isUsedUp())
        return possible;
    for (int cell = 0; cell < cellCount; ++cell)
        possible[cell] = reach.reaches(StaticReach::Hero, cell);
    auto missing = std::count(possible.begin(), possible.end(), true) - 1;
    const auto note = [&](int cell) {
        missing -= int{!entered[cell]};
        entered[cell] = true;
        return missing > 0;
    };
    return StateSearch(root, {.prefersNovelty = true, .onEntered = note}).run(budget) ? entered : possible;
}

} // namespace lc::puzzle
