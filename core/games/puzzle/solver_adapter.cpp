#include "core/games/puzzle/solver_adapter.h"

#include "core/games/puzzle/solver/solver.h"

#include <QLocale>

namespace lc::puzzle {
namespace {

QList<Input> inputsOfMoves(const Moves& moves) {
    QList<Input> inputs;
    inputs.reserve(std::ssize(moves));
    for (const auto& [tick, move] : moves)
        inputs.append(inputOf(move, tick));
    return inputs;
}

/// The origin, then each arrival.
QList<Waypoint> waypointsOf(const Board& board, const SearchStart& origin, const Route& route) {
    QList<Waypoint> waypoints{{board.pointOf(origin.cell)}};
    int ready = origin.firstInput;
    for (const Arrival& arrival : route) {
        waypoints.last().waitTicks = std::max(0, arrival.tick - ready);
        waypoints.append({board.pointOf(arrival.cell), 0, arrival.jumped, arrival.pushed});
        ready = arrival.tick + origin.pace;
    }
    return waypoints;
}

} // namespace

Moves movesOf(const QList<Input>& inputs) {
    Moves moves;
    for (const Input& input : inputs) {
        const std::optional<Move> move = Move::fromInput(plainInput(input));
        if (!move)
            break;
        moves.push_back({input.tick, *move});
    }
    return moves;
}

QString messageOf(const Flaw& reason) {
    if (reason.kind == Flaw::None)
        return {};
    const bool isCounted = std::string_view(textOf(reason.kind)).find("%n") != std::string_view::npos;
    QString text = PuzzleStrings::tr(textOf(reason.kind), nullptr, isCounted ? reason.numbers.front() : -1);
    for (const int number : reason.numbers) {
        if (text.contains('%'))
            text = text.arg(number);
    }
    return text;
}

Solution solutionOf(const SearchResult& found, const Board* board) {
    if (!found.isWinnable() || !board) {
        return {.verdict = found.verdict,
                .reason = messageOf(found.reason),
                .cells = QList<QPoint>(found.reason.cells.begin(), found.reason.cells.end())};
    }
    return {.verdict = Verdict::Winnable,
            .replay = {modeId, board->rulesVersion(), inputsOfMoves(found.inputs)},
            .result = runResult(found.summary),
            .optimal = found.optimal};
}

DifficultyEstimate estimateOf(const RouteDemands& demands) {
    DifficultyEstimate estimate{.rating = std::min(10, 1 + demands.points() / 9)};
    estimate.band = estimate.rating <= 3   ? Difficulty::Easy
                    : estimate.rating <= 6 ? Difficulty::Medium
                                           : Difficulty::Hard;
    if (demands.pushLines > 0)
        estimate.reasons << PuzzleStrings::tr("%n line(s) of pushes", nullptr, demands.pushLines);
    if (demands.mechanisms > 0)
        estimate.reasons << PuzzleStrings::tr("%n slide(s) or mechanism(s)", nullptr, demands.mechanisms);
    if (demands.waits > 0)
        estimate.reasons << PuzzleStrings::tr("%n wait(s)", nullptr, demands.waits);
    if (demands.narrowestWindow && *demands.narrowestWindow < RouteDemands::roomyTicks) {
        estimate.reasons << PuzzleStrings::tr("tightest gap %1 s")
                                .arg(QLocale().toString(double(*demands.narrowestWindow) / ticksPerSecond, 'f', 2));
    }
    if (demands.bombsBeside > 0)
        estimate.reasons << PuzzleStrings::tr("%n bomb(s) beside the route", nullptr, demands.bombsBeside);
    return estimate;
}

Solution findWin(const Level& level, int pace, Budget& budget) {
    const SharedBoard board = boardOf(level);
    return solutionOf(searchAnyWin(board, pace, budget), board.get());
}

Solution findBestWin(const Level& level, int pace, Budget& budget) {
    const SharedBoard board = boardOf(level);
    return solutionOf(searchBestWin(board, pace, budget), board.get());
}

Solution findFewestMoves(const Level& level, Budget& budget) {
    const SharedBoard board = boardOf(level);
    return solutionOf(searchFewestMoves(board, boardOf(withoutNeedlessCoins(level)), budget), board.get());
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
    const SharedBoard board = boardOf(level);
    return waypointsOf(*board, SearchStart::ofLevel(*board, humanPace), routeOfWin(board, movesOf(win.inputs)));
}

SolverReport studyLevel(const Level& level, const Replay& win, Budget& budget) {
    const SharedBoard shared = boardOf(level);
    const Board& board = *shared;
    const bool isModelled = fitsModel(board);
    const Moves known = movesOf(win.inputs);
    const SearchResult par = searchPar(shared, known, budget);
    SolverReport insight{.par = solutionOf(par, &board)};
    const Moves& shown = par.isWinnable() ? par.inputs : known;
    const PlayedRoute played = isModelled ? PlayedRoute{routeOf(board, shown)} : playRoute(Run(shared), shown);
    insight.route = waypointsOf(board, SearchStart::ofLevel(board, par.isWinnable() ? humanPace : 1), played.route);
    if (par.isWinnable())
        insight.estimate = estimateOf(isModelled ? demandsOf(board, played.route) : played.demands);
    if (par.verdict == Verdict::Unwinnable)
        insight.warnings << messageOf(Flaw{Flaw::TooFast});
    return insight;
}

Unreachable findUnreachable(const Level& level, Budget& budget) {
    const std::shared_ptr<const Board> shared = boardOf(level);
    const Board& board = *shared;
    const std::vector<bool> reachable = searchReachable(shared, budget);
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

RemainingRoute findRemainingRoute(const Level& level, const Run& run, Budget& budget, int pace) {
    const Solution found = solutionOf(searchRemainingRoute(plainLevel(level), run, pace, budget), &run.board());
    return {found.verdict, found.replay.inputs, found.reason, found.cells};
}

QList<Waypoint> waypointsFrom(const Run& run, const QList<Input>& inputs) {
    return waypointsOf(run.board(), searchStartOf(run, humanPace), playRoute(run, movesOf(inputs)).route);
}

} // namespace lc::puzzle
