#include "core/games/dungeon/solver/decision.h"

#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/locks.h"
#include "core/games/dungeon/solver/planner/fight_planner.h"
#include "core/games/dungeon/solver/reasons.h"
#include "core/level/game_solver.h"
#include "core/level/limits.h"

namespace lc::dungeon {
namespace {

constexpr int firstPasses = 2;
constexpr int quickPasses = 8;
constexpr qint64 doorSearchSteps = 2'000'000;

/// The proofs of "unwinnable" rest on what these tiles do. With any other, the solver only looks for a win.
bool fitsModel(const Board& board) {
    return holdsOnly(board.tiles(), {Empty,  Wall,    Door,      Monster1, Monster2, Monster3, Boss,     Potion,
                                     Weapon, Armour,  KeyRed,    KeyBlue,  KeyGreen, DoorRed,  DoorBlue, DoorGreen,
                                     Switch, BlockUp, BlockDown, Trap,     Portal,   Chest,    Shrine,   Stalker});
}

SearchResult beamResult(const Run& run, int passes, Budget& budget) {
    const QList<Direction> directions = searchBeamFrom(run, passes, true, budget);
    return {directions.isEmpty() ? Verdict::Unknown : Verdict::Winnable, directions};
}

/// The searches in turn, the quickest first, until one has an answer.
SearchResult searchFights(const Run& run, bool isSmall, Budget& budget) {
    SearchResult result;
    const auto tryNext = [&](const std::function<SearchResult(Budget&)>& search) {
        if (result.verdict == Verdict::Unknown && !budget.isUsedUp())
            budget.lendMost([&](Budget& part) { result = search(part); });
    };
    if (isSmall) {
        tryNext([&](Budget& part) { return beamResult(run, firstPasses, part); });
        tryNext([&](Budget& part) { return planWin(run, part); });
    }
    tryNext([&](Budget& part) { return beamResult(run, quickPasses, part); });
    tryNext([&](Budget& part) { return searchEverything(run, part); });
    return result.verdict == Verdict::Unknown ? beamResult(run, longPasses, budget) : result;
}

} // namespace

Solution proved(const std::shared_ptr<const Board>& board, const QList<Direction>& directions) {
    const Run run = playDirections(board, directions);
    if (run.outcome() != Outcome::Won || run.tick() > limits::maxReplaySeconds * turnsPerSecond)
        return {};
    return {.verdict = Verdict::Winnable,
            .replay = replayOf(*board, directions.first(run.tick())),
            .result = runResult(run.summary())};
}

Solution decideAfter(const std::shared_ptr<const Board>& board, const QList<Direction>& soFar, Reason reason,
                     Budget& budget) {
    const Run run = playDirections(board, soFar);
    if (run.isOver())
        return run.outcome() == Outcome::Won ? proved(board, soFar)
                                             : Solution{.verdict = Verdict::Unwinnable, .cells = {run.place()}};
    if (!fitsModel(*board))
        return proved(board, soFar + searchBeamFrom(run, longPasses, true, budget));

    const std::vector<int> things = thingsInReach(run);
    if (std::ranges::none_of(things, [&](int thing) { return board->at(board->things()[thing]) == Boss; }))
        return explainShutOut(run);
    bool lacksKeys = false;
    if (std::ranges::any_of(board->things(), [&](int cell) { return isLock(run.groundAt(cell)); }))
        budget.lend(std::min(doorSearchSteps, budget.stepsLeft() / 4),
                    [&](Budget& part) { lacksKeys = runsOutOfKeys(run, part); });
    if (lacksKeys)
        return explainTooFewKeys(run);

    const int shortfall = shortfallWithEverything(run, things);
    const SearchResult result = shortfall > 0 ? SearchResult{Verdict::Unwinnable, {}, shortfall}
                                              : searchFights(run, suitsPlanner(run, things), budget);
    if (result.verdict != Verdict::Unwinnable)
        return proved(board, soFar + result.directions);
    Solution lost;
    budget.lend(reason == Reason::Best ? budget.stepsLeft() : 0,
                [&](Budget& part) { lost = explainDefeat(run, result.shortfall, part); });
    return lost;
}

} // namespace lc::dungeon
