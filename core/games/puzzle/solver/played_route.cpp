#include "core/games/puzzle/solver/played_route.h"

namespace lc::puzzle {
namespace {

bool isBesideDanger(const Run& run) {
    const std::array<int, 4> sides = run.board().sides();
    return std::any_of(sides.begin(), sides.end(), [&](int side) { return run.dangers().isOn(run.heroCell() + side); });
}

} // namespace

PlayedRoute playRoute(const Run& from, const Moves& inputs) {
    const Board& board = from.board();
    PlayedRoute played{.demands = {.inputs = static_cast<int>(inputs.size()), .previewSeconds = board.preview()}};
    RouteDemands& demands = played.demands;
    Run run = from;
    std::vector<bool> wasEntered(board.cellCount());
    std::vector<bool> isCountedBomb(board.cellCount());
    bool wasPushing = false;
    bool wasBesideDanger = false;
    for (size_t at = 0; at < inputs.size() && !run.isOver(); ++at) {
        for (const int side : board.sides()) {
            const int cell = run.heroCell() + side;
            demands.bombsBeside += int{run.tiles().at(cell) == Bomb && !isCountedBomb[cell]};
            isCountedBomb[cell] = true;
        }
        wasEntered[run.heroCell()] = true;
        demands.waits += int{at > 0 && inputs[at].tick - inputs[at - 1].tick > humanPace};
        while (run.tick() + 1 < inputs[at].tick && !run.isOver())
            run.advance();
        Events events;
        run.advance(inputs[at].move, &events);
        const bool pushes = happened(events, Event::CratePushed);
        for (const Event& event : events) {
            if (event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped)
                played.route.push_back(
                    {event.cell, run.tick(), event.kind == Event::Jumped, pushes && event.kind == Event::Stepped});
        }

        demands.pushLines += int{pushes && (!wasPushing || inputs[at].move.kind != inputs[at - 1].move.kind)};
        wasPushing = pushes;
        const bool isBeside = isBesideDanger(run);
        demands.crossings += int{isBeside && !wasBesideDanger};
        wasBesideDanger = isBeside;
        demands.returns += int{wasEntered[run.heroCell()]};
        for (const Event::Kind kind : {Event::Slid, Event::CrateSlid, Event::CrateFell, Event::CrateExploded,
                                       Event::DoorOpened, Event::FloorCollapsed, Event::BlocksSwitched})
            demands.mechanisms += int{happened(events, kind)};
        demands.mechanisms += int{run.tiles().at(run.heroCell()) == Gate || run.tiles().at(run.heroCell()) == CoinDoor};
    }
    return played;
}

} // namespace lc::puzzle
