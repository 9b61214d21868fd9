#include "core/games/dungeon/solver/solver.h"

#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/games/dungeon/solver/exhaustive_search.h"
#include "core/games/dungeon/solver/path_finder.h"
#include "core/level/limits.h"

namespace lc::dungeon {
namespace {

constexpr int quickPasses = 8;
constexpr int longPasses = 48;
constexpr int mostTrials = 20;
constexpr int fewestTrials = 4;
/// The server's limit.
constexpr int mostTurnsOnline = 12'000;

using SharedBoard = std::shared_ptr<const Board>;

/// The proofs of "unwinnable" rest on what these tiles do. With any other, the solver only looks for a win.
bool fitsModel(const Board& board) {
    return holdsOnly(board.tiles(), {Empty, Wall, Door, Monster1, Monster2, Monster3, Boss, Potion, Weapon, Armour});
}

/// Winnable only if the real rules play the steps to a win.
Solution proved(const SharedBoard& board, const QList<Direction>& directions) {
    const Run run = playDirections(board, directions);
    if (run.outcome() != Outcome::Won || run.tick() > limits::maxReplaySeconds * turnsPerSecond)
        return {};
    return {.verdict = Verdict::Winnable,
            .replay = replayOf(*board, directions.first(run.tick())),
            .result = runResult(run.summary())};
}

Solution improved(const SharedBoard& board, const Solution& win, Budget& budget) {
    Solution best = win;
    for (const QList<Direction>& directions : {rushBoss(board), searchBeam(board, longPasses, false, budget)}) {
        const Solution other = proved(board, directions);
        if (other.isWinnable() && (!best.isWinnable() || other.result.merit > best.result.merit))
            best = other;
    }
    return best;
}

std::optional<DifficultyEstimate> estimateOf(const Level& level, Budget& budget) {
    int trials = 0;
    int wins = 0;
    int rushes = 0;
    int turns = 0;
    while (trials < mostTrials) {
        const auto board =
            std::make_shared<const Board>(plainGrid(level.grid), seedOf(level) + static_cast<quint32>(trials));
        const Run careful = playDirections(board, playCarefully(board, budget));
        if (!budget.spend(board->cellCount()))
            break;
        ++trials;
        wins += careful.outcome() == Outcome::Won ? 1 : 0;
        turns += careful.tick();
        rushes += playDirections(board, rushBoss(board)).outcome() == Outcome::Won ? 1 : 0;
    }
    if (trials < fewestTrials)
        return std::nullopt;
    const int percent = 100 * wins / trials;
    return DifficultyEstimate{
        .rating = std::clamp(3 + (100 - percent) * 7 / 100 + (percent < 85 ? 1 : 0) - 2 * rushes / trials, 1, 10),
        .band = percent >= 85   ? Difficulty::Easy
                : percent >= 60 ? Difficulty::Medium
                                : Difficulty::Hard,
        .reasons = {
            DungeonStrings::tr("A careful bot wins %1 of %2 runs, each with different dice.").arg(wins).arg(trials),
            DungeonStrings::tr("Its runs last about %n turn(s).", nullptr, turns / trials),
            DungeonStrings::tr("Heading straight for the boss wins %1 of %2.").arg(rushes).arg(trials)}};
}

} // namespace

Solution findWin(const Level& level, Budget& budget) {
    const auto board = boardOf(level);
    const auto lost = [&](const QString& reason) {
        return Solution{.verdict = Verdict::Unwinnable, .reason = reason, .cells = level.grid.find(Boss)};
    };
    const std::vector<int> things = thingsInReach(Run(board));
    if (std::ranges::none_of(things, [&](int thing) { return board->at(board->things()[thing]) == Boss; }))
        return lost(DungeonStrings::tr("Walls cut the boss off from the start."));
    if (shortfallWithEverything(Run(board), things) > 0) {
        return lost(DungeonStrings::tr("The boss is too strong, even with everything in reach. Add weapons, armour, "
                                       "potions or monsters to learn from."));
    }

    Solution win;
    budget.lendMost([&](Budget& part) { win = proved(board, searchBeam(board, quickPasses, true, part)); });
    if (win.isWinnable())
        return win;
    SearchResult all;
    budget.lendMost([&](Budget& part) { all = searchEverything(Run(board), part); });
    if (all.verdict == Verdict::Unwinnable) {
        return lost(DungeonStrings::tr("Every order of fights and potions ends in death. Add weapons, armour or "
                                       "potions, or try another seed."));
    }
    return proved(board,
                  all.verdict == Verdict::Winnable ? all.directions : searchBeam(board, longPasses, true, budget));
}

Solution findBestWin(const Level& level, Budget& budget) {
    const Solution win = findWin(level, budget);
    return win.isWinnable() ? improved(boardOf(level), win, budget) : win;
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const auto board = boardOf(level);
    SolverReport insight;
    budget.lend(budget.stepsLeft() / 2, [&](Budget& part) { insight.estimate = estimateOf(level, part); });
    insight.par = improved(board, proved(board, directionsOf(win).valueOr({})), budget);

    Run run(board);
    insight.route.append({run.place()});
    for (const Direction direction : directionsOf(insight.par.replay).valueOr({})) {
        if (run.step(direction).stepped)
            insight.route.append({run.place()});
    }
    if (playDirections(board, rushBoss(board)).outcome() == Outcome::Won)
        insight.warnings.append(DungeonStrings::tr("Heading straight for the boss wins."));
    if (run.tick() > mostTurnsOnline) {
        insight.warnings.append(
            DungeonStrings::tr("Par takes more than %L1 turns, which is too long to publish.").arg(mostTurnsOnline));
    }
    return insight;
}

Unreachable walledOff(const Level& level) {
    const Board board(plainLevel(level));
    if (!fitsModel(board))
        return {};
    PathFinder finder(board);
    finder.spread(board.start(), [&](const Approach& approach) {
        return board.at(approach.cell) == Wall ? PathFinder::Avoid : PathFinder::Enter;
    });
    Unreachable cutOff;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (board.at(cell) == Wall || finder.hasEntered(cell))
            continue;
        cutOff.cells.append(board.pointOf(cell));
        if (board.at(cell) == Potion || isGear(board.at(cell)))
            cutOff.prizes.append(board.pointOf(cell));
    }
    return cutOff;
}

} // namespace lc::dungeon
