#include "core/games/puzzle/solver/route.h"

#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {

QList<Input> inputsOf(const Board& board, int from, const Route& route) {
    QList<Input> inputs;
    inputs.reserve(static_cast<qsizetype>(route.size()));
    QPoint here = board.pointOf(from);
    for (const Arrival& arrival : route) {
        const QPoint next = board.pointOf(arrival.cell);
        const Move move = arrival.jumped ? Move{Move::VentJump, next} : Move::between(here, next);
        inputs.append(inputOf(move, arrival.tick));
        here = next;
    }
    return inputs;
}

Replay replayOf(const Board& board, const Route& route) {
    return {modeId, board.rulesVersion(), inputsOf(board, board.start(), route)};
}

Route routeOf(const Board& board, const Replay& replay) {
    Route route;
    int here = board.start();
    for (const Input& input : replay.inputs) {
        const std::optional<Move> move = Move::fromInput(plainInput(input));
        if (!move || board.at(here) == Exit)
            break;
        const QPoint next = move->destination(board.pointOf(here));
        if (!board.contains(next) || board.at(board.cellOf(next)) == Wall)
            continue;
        here = board.cellOf(next);
        route.push_back({here, input.tick, move->kind == Move::VentJump});
    }
    return route;
}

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

} // namespace lc::puzzle
