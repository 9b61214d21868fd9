#include "core/games/puzzle/solver/verdict.h"

#include "core/games/puzzle/solver/reachability_search.h"

namespace lc::puzzle {
namespace {

/// Nearly every level is settled this soon after the preview.
constexpr int firstLookTicks = 256 * ticksPerPhase;

/// The cells on the exit's side that the player gets next to but never onto.
std::vector<bool> barrierOf(const Board& board, const std::vector<bool>& reached) {
    const bool usesVents =
        std::any_of(board.vents().begin(), board.vents().end(), [&](int vent) { return reached[vent]; });
    std::vector<int> besideExits;
    for (const int exit : board.exits()) {
        for (const int side : board.sides())
            besideExits.push_back(exit + side);
    }
    const std::vector<bool> beyond = openCells(board, besideExits, reached);
    std::vector<bool> barrier(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (!beyond[cell])
            continue;
        barrier[cell] = usesVents && board.at(cell) == Vent;
        for (const int side : board.sides())
            barrier[cell] = barrier[cell] || reached[cell + side];
    }
    return barrier;
}

/// Taking a group of dangers away never makes a level harder. So the groups at the barrier, whose own period is
/// short where that of all dangers is not, may prove by themselves that there is no way through.
bool barrierHolds(const Board& board, const SearchStart& origin, const std::vector<bool>& reached, Budget& budget) {
    const std::vector<bool> barrier = barrierOf(board, reached);
    std::vector<std::vector<int>> candidates(1);
    for (const PatrolGroup& group : groupDangers(board)) {
        if (std::any_of(group.lanes.begin(), group.lanes.end(), [&](int cell) { return barrier[cell]; })) {
            candidates.front().insert(candidates.front().end(), group.starts.begin(), group.starts.end());
            candidates.push_back(group.starts);
        }
    }
    if (candidates.size() == 2)
        candidates.pop_back();
    return std::any_of(candidates.begin(), candidates.end(), [&](const std::vector<int>& dangers) {
        return budget.spend(board.cellCount() / 8) &&
               ReachabilitySearch(board, dangers, origin).seekExit(budget, origin.firstInput + 4 * firstLookTicks) ==
                   ReachabilitySearch::Ending::NeverAGap;
    });
}

std::vector<Point> blockedCells(const Board& board, const SearchStart& origin, const std::vector<bool>& reached) {
    const std::vector<bool> barrier = barrierOf(board, reached);
    std::vector<Point> cells;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (barrier[cell])
            cells.push_back(board.pointOf(cell));
    }
    return cells.empty() ? std::vector<Point>{board.pointOf(origin.cell)} : cells;
}

} // namespace

std::vector<int> dangersThatMatter(const Board& board, const std::vector<bool>& open) {
    std::vector<int> dangers;
    // A lane is walkable from end to end, so it is open as a whole or not at all; and so is every lane it meets.
    std::copy_if(board.dangers().begin(), board.dangers().end(), std::back_inserter(dangers),
                 [&](int danger) { return open[danger]; });
    return dangers;
}

Decision decideFrom(const Board& board, const SearchStart& origin, Budget& budget) {
    const auto unwinnable = [](Flaw::Kind kind, const std::vector<Point>& cells) {
        return Decision{.verdict = Verdict::Unwinnable, .reason = {kind, cells}};
    };
    const std::vector<bool> open = openCells(board, origin.cell);
    if (std::none_of(board.exits().begin(), board.exits().end(), [&](int exit) { return open[exit]; })) {
        std::vector<Point> exits;
        for (const int exit : board.exits())
            exits.push_back(board.pointOf(exit));
        return unwinnable(Flaw::WalledOff, exits);
    }

    ReachabilitySearch search(board, dangersThatMatter(board, open), origin);
    ReachabilitySearch::Ending ending = search.seekExit(budget, origin.firstInput + firstLookTicks);
    if (ending == ReachabilitySearch::Ending::OutOfTime) {
        bool proved = false;
        budget.lend(budget.stepsSpent() * 8,
                    [&](Budget& part) { proved = barrierHolds(board, origin, search.reached(), part); });
        ending = proved ? ReachabilitySearch::Ending::NeverAGap : search.seekExit(budget);
    }

    switch (ending) {
    case ReachabilitySearch::Ending::Won:
        return {.verdict = Verdict::Winnable, .route = search.route()};
    case ReachabilitySearch::Ending::KilledInPreview:
        return unwinnable(Flaw::DangerInPreview, {board.pointOf(origin.cell)});
    case ReachabilitySearch::Ending::NeverAGap:
        return unwinnable(Flaw::NeverAGap, blockedCells(board, origin, search.reached()));
    case ReachabilitySearch::Ending::OutOfTime:
        return unwinnable(Flaw::NoGapInTime, blockedCells(board, origin, search.reached()));
    case ReachabilitySearch::Ending::OutOfBudget:
        break;
    }
    return {};
}

std::vector<bool> reachableCells(const Board& board, const SearchStart& origin, Budget& budget) {
    std::vector<bool> open = openCells(board, origin.cell);
    const std::vector<int> dangers = dangersThatMatter(board, open);
    if (dangers.empty())
        return open;
    ReachabilitySearch search(board, dangers, origin);
    if (search.cover(budget, static_cast<int>(std::count(open.begin(), open.end(), true))))
        return search.reached();
    return open;
}

} // namespace lc::puzzle
