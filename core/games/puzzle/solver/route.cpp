#include "core/games/puzzle/solver/route.h"

namespace lc::puzzle {

Moves inputsOf(const Board& board, int from, const Route& route) {
    Moves inputs;
    inputs.reserve(route.size());
    Point here = board.pointOf(from);
    for (const Arrival& arrival : route) {
        const Point next = board.pointOf(arrival.cell);
        inputs.push_back({arrival.tick, arrival.jumped ? Move{Move::VentJump, next} : Move::between(here, next)});
        here = next;
    }
    return inputs;
}

Route routeOf(const Board& board, const Moves& inputs) {
    Route route;
    int here = board.start();
    for (const auto& [tick, move] : inputs) {
        if (board.at(here) == Exit)
            break;
        const Point next = move.destination(board.pointOf(here));
        if (!board.contains(next) || board.at(board.cellOf(next)) == Wall)
            continue;
        here = board.cellOf(next);
        route.push_back({here, tick, move.kind == Move::VentJump});
    }
    return route;
}

UncheckedReplay replayOf(const Moves& inputs) {
    UncheckedReplay replay;
    replay.inputs.reserve(inputs.size());
    for (const auto& [tick, move] : inputs) {
        replay.inputs.push_back({tick, std::string(1, move.letter()),
                                 move.kind == Move::VentJump ? std::optional(move.target) : std::nullopt});
    }
    return replay;
}

} // namespace lc::puzzle
