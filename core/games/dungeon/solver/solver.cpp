#include "core/games/dungeon/solver/solver.h"

#include "core/games/dungeon/solver/beam_search.h"
#include "core/games/dungeon/solver/bots.h"
#include "core/games/dungeon/solver/decision.h"
#include "core/games/dungeon/solver/reach.h"

namespace lc::dungeon {
namespace {

constexpr int mostTrials = 20;
constexpr int fewestTrials = 4;
/// The server's limit.
constexpr int mostTurnsOnline = 12'000;

using SharedBoard = std::shared_ptr<const Board>;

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
    return decideAfter(boardOf(level), {}, Reason::Best, budget);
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

    insight.route = routeOf(board, insight.par.replay);
    if (playDirections(board, rushBoss(board)).outcome() == Outcome::Won)
        insight.warnings.append(DungeonStrings::tr("Heading straight for the boss wins."));
    if (insight.par.result.tick > mostTurnsOnline) {
        insight.warnings.append(
            DungeonStrings::tr("Par takes more than %L1 turns, which is too long to publish.").arg(mostTurnsOnline));
    }
    return insight;
}

QList<Waypoint> routeOf(const std::shared_ptr<const Board>& board, const Replay& replay) {
    Run run(board);
    QList<Waypoint> route{Waypoint{run.place()}};
    for (const Direction direction : directionsOf(replay).valueOr({})) {
        const Point ahead = run.place() + offsetOf(direction);
        const Events events = run.step(direction);
        if (events.stepped)
            route.append(Waypoint{ahead});
        if (events.teleported)
            route.append(Waypoint{.cell = run.place(), .jumped = true});
    }
    return route;
}

Unreachable walledOff(const Level& level) {
    const Run run(boardOf(level));
    const Board& board = run.board();
    Reach reach(run);
    reach.spread([](int /*cell*/, Tile tile) { return !isLock(tile); }, Reach::KeysAreNeverUsedUp);
    std::vector<bool> isReached(static_cast<size_t>(board.cellCount()));
    for (const int node : reach.nodes())
        isReached[cellOfNode(node)] = true;
    Unreachable cutOff;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (board.at(cell) == Wall || isReached[cell] || reach.hasMet(cell))
            continue;
        cutOff.cells.append(board.pointOf(cell));
        if (isThing(board.at(cell)) && !isEnemy(board.at(cell)))
            cutOff.prizes.append(board.pointOf(cell));
    }
    return cutOff;
}

} // namespace lc::dungeon
