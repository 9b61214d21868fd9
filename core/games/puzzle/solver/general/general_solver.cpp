#include "core/games/puzzle/solver/general/general_solver.h"

#include "core/games/puzzle/solver/general/failure_cause.h"
#include "core/games/puzzle/solver/general/obstacles.h"
#include "core/games/puzzle/solver/sokoban/sokoban_solver.h"

namespace lc::puzzle {
namespace {

/// One of the searches that better a win. Each starts afresh from the best win so far, and one that runs out of labels
/// has proved it. No single order suits all levels, so several take turns.
struct Pass {
    enum Kind { ByBounds, Guided, Beam };

    Kind kind;
    /// It is left out unless three times as many are left. With 0 it takes all.
    std::int64_t steps;
    StateSearch::Order order;
};
constexpr std::array<Pass, 9> passes{{{Pass::ByBounds, 100'000},
                                      {Pass::Beam, 600'000, {100, 12, 2}},
                                      {Pass::Guided, 1'200'000, {100, 8, 8, true}},
                                      {Pass::Beam, 3'000'000, {100, 20, 1}},
                                      {Pass::Guided, 1'500'000, {150, 4, 8}},
                                      {Pass::Beam, 15'000'000, {100, 12, 3}},
                                      {Pass::Guided, 10'000'000, {100, 8, 8, true}},
                                      {Pass::ByBounds, 0},
                                      {Pass::Beam, 50'000'000, {100, 16, 2}}}};
constexpr StateSearch::Order firstWinOrder{500, 12, 5, true};
/// About what expanding a label costs, by which a beam is made as wide as its steps allow.
constexpr int stepsPerLabel = 64;

/// The inputs up to the win that they bring, or nothing.
Win playedWin(const Run& from, const Moves& inputs, bool countsMovesOnly = false) {
    Run run = from;
    size_t played = 0;
    while (played < inputs.size() && !run.isOver()) {
        const bool isDue = inputs[played].tick <= run.tick() + 1;
        run.advance(isDue ? Run::Action(inputs[played++].move) : std::nullopt);
    }
    if (run.outcome() != Outcome::Won)
        return {};
    const Moves used(inputs.begin(), inputs.begin() + played);
    if (countsMovesOnly)
        return {used, run.score().moves - from.score().moves};
    return {used, cost::of(run.score().moves, run.summary().elapsedTicks, run.score().coins)};
}

SearchResult winBy(const Moves& inputs, bool isOptimal) {
    return {.verdict = Verdict::Winnable, .inputs = inputs, .optimal = isOptimal};
}

SearchResult bettered(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds, const SearchGuide& guide,
                      Win best, bool countsMovesOnly, Budget& budget) {
    std::optional<CoinBound> coins;
    if (!countsMovesOnly)
        coins.emplace(root.run, reach, bounds, root.pace, budget);
    bool isProved = false;
    for (const Pass& pass : passes) {
        if (isProved || budget.isUsedUp() || 3 * pass.steps > budget.stepsLeft())
            continue;
        StateSearch::Order order = pass.order;
        if (pass.kind == Pass::Beam)
            order.beamWidth = static_cast<int>(1 + pass.steps / (stepsPerLabel * best.inputs.size()));
        StateSearch search(root,
                           {.bounds = &bounds,
                            .coins = coins ? &*coins : nullptr,
                            .guide = pass.kind == Pass::ByBounds ? nullptr : &guide,
                            .order = order,
                            .countsMovesOnly = countsMovesOnly},
                           best);
        budget.lend(pass.steps > 0 ? pass.steps : budget.stepsLeft(),
                    [&](Budget& part) { isProved = search.run(part); });
        best = search.best();
    }
    return winBy(best.inputs, isProved);
}

/// After a search that tried everything.
SearchResult failureOf(const Run& from, const SearchRequest& request, bool hasFilledTargets, Budget& budget) {
    // The cause is looked for among the runs at any pace.
    const bool isFoundAtAnyPace = request.pace == 1 || from.dangers().all().empty();
    const std::optional<SearchResult> cause =
        request.wantsCause && isFoundAtAnyPace ? findFailureCause(from, budget) : std::nullopt;
    return cause.value_or(everyWayFailed(from, hasFilledTargets));
}

SearchResult solvedByPushes(const Run& from, const SearchRoot& root, const sokoban::FloorPlan& plan,
                            const SearchRequest& request, const Win& known, Budget& budget) {
    const Board& board = root.run.board();
    std::vector<int> knownMoves;
    for (const TimedMove& input : known.inputs)
        knownMoves.push_back(input.move.kind);
    const sokoban::Answer answer = sokoban::solve(plan, request.wantsBest, knownMoves, budget);
    if (answer.verdict == Verdict::Unwinnable)
        return failureOf(from, request, !board.exits().empty(), budget);
    if (answer.verdict == Verdict::Unknown || root.tick + (std::ssize(answer.moves) - 1) * root.pace > lastPossibleTick)
        return {};
    Moves inputs;
    for (const int side : answer.moves)
        inputs.push_back({root.tick + static_cast<int>(inputs.size()) * root.pace, {static_cast<Move::Kind>(side)}});
    // A line from the search from the end may fill every target before its last push.
    return winBy(playedWin(from, inputs).inputs, answer.hasFewestMoves);
}

} // namespace

SearchResult searchFrom(const Run& from, const SearchRequest& request, Budget& budget) {
    const SearchRoot root = SearchRoot::after(from, request.pace);
    if (root.run.isOver()) {
        return {.verdict = Verdict::Unwinnable,
                .reason = {behaviourOf(root.run.killer()).shines ? Flaw::BeamInPreview : Flaw::DangerInPreview,
                           {from.hero()}}};
    }
    Win win = playedWin(from, request.knownWin, request.countsMovesOnly);
    const StaticReach reach(root.run, budget);
    MoveBounds bounds(root.run, reach, budget);
    if (budget.isUsedUp())
        return win.inputs.empty() ? SearchResult() : winBy(win.inputs, false);
    if (const std::optional<SearchResult> obstacle = findObstacle(root, reach, bounds, budget))
        return *obstacle;
    if (const std::optional<sokoban::FloorPlan> plan = sokoban::FloorPlan::of(root.run, budget))
        return solvedByPushes(from, root, *plan, request, win, budget);

    const SearchGuide guide(root.run, reach, bounds, budget);
    if (win.inputs.empty()) {
        StateSearch search(root, {.bounds = &bounds, .guide = &guide, .order = firstWinOrder});
        if (search.run(budget))
            return failureOf(from, request, search.hasFilledTargets(), budget);
        win = request.countsMovesOnly ? playedWin(from, search.best().inputs, true) : search.best();
    }
    if (win.inputs.empty())
        return {};
    return request.wantsBest ? bettered(root, reach, bounds, guide, win, request.countsMovesOnly, budget)
                             : winBy(win.inputs, false);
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
    return StateSearch(root, {.order = {.prefersNovelty = true}, .onEntered = note}).run(budget) ? entered : possible;
}

} // namespace lc::puzzle
