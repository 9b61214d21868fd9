#include "ui/games/puzzle/walking_route.h"

#include "ui/games/puzzle/beams.h"

namespace lc::puzzle {
namespace {

std::vector<bool> litCellsOf(const Run& run) {
    const Board& board = run.board();
    std::vector<bool> lit(board.cellCount());
    for (const Beam& beam : beamsIn(run, {0, 0, board.width(), board.height()})) {
        for (QPoint cell = beam.first; cell != beam.last + beam.direction; cell += beam.direction)
            lit[board.cellOf(cell)] = true;
    }
    return lit;
}

} // namespace

QList<QPoint> walkingRoute(const Run& run, QPoint goal) {
    const Board& board = run.board();
    if (!board.contains(goal))
        return {};
    const int last = board.cellOf(goal);
    const std::vector<bool> lit = litCellsOf(run);
    const auto canEnter = [&](int cell) {
        const Tile ground = groundOf(run.tiles().at(cell));
        if (run.isSolid(cell) || run.hasCrate(cell) || lit[cell] || behaviourOf(ground).isDeadly)
            return false;
        const bool setsOff =
            behaviourOf(ground).slides || ground == Cracked || ground == Plate || ground == Switch || ground == Exit;
        return cell == last || !setsOff;
    };

    constexpr int unreached = -1;
    std::vector<int> cameFrom(board.cellCount(), unreached);
    std::vector<int> frontier{run.heroCell()};
    cameFrom[run.heroCell()] = run.heroCell();
    for (size_t next = 0; next < frontier.size() && cameFrom[last] == unreached; ++next) {
        for (const int side : board.sides()) {
            if (const int cell = frontier[next] + side; cameFrom[cell] == unreached && canEnter(cell)) {
                cameFrom[cell] = frontier[next];
                frontier.push_back(cell);
            }
        }
    }
    QList<QPoint> route;
    for (int cell = last; cameFrom[cell] != unreached && cell != run.heroCell(); cell = cameFrom[cell])
        route.prepend(board.pointOf(cell));
    return route;
}

} // namespace lc::puzzle
