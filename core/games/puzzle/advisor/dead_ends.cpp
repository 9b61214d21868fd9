#include "core/games/puzzle/advisor/dead_ends.h"

#include "core/games/puzzle/solver/general/position_graph.h"
#include "core/games/puzzle/solver/general/state_search.h"
#include "core/games/puzzle/solver_adapter.h"

namespace lc::puzzle {

QList<QPoint> findDeadEnds(const Level& level, Budget& budget) {
    const Run start(boardOf(withoutNeedlessCoins(level)));
    const SearchRoot root = SearchRoot::after(start, 1);
    if (root.run.isOver())
        return {};
    const Board& board = root.run.board();
    const StaticReach reach(root.run, budget);
    const MoveBounds bounds(root.run, reach, budget);
    if (budget.isUsedUp())
        return {};
    const PositionGraph graph(start, budget);
    const std::vector<bool> leadsToWin = graph.leadsToWin();
    std::vector<bool> isRestedOn(board.cellCount());
    std::vector<bool> isWonFrom(board.cellCount());
    for (size_t position = 0; position < leadsToWin.size(); ++position) {
        const int cell = graph.heroCells()[position];
        isRestedOn[cell] = true;
        isWonFrom[cell] = isWonFrom[cell] || leadsToWin[position];
    }
    QList<QPoint> cells;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (isRestedOn[cell] && (graph.isComplete() ? !isWonFrom[cell] : bounds.toExit().fromRest[cell] >= noWay))
            cells.append(board.pointOf(cell));
    }
    return cells;
}

} // namespace lc::puzzle
