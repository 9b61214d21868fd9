#include "core/games/puzzle/solver/general/obstacles.h"

namespace lc::puzzle {
namespace {

Solution unwinnableAt(const Board& board, const QString& reason, const std::vector<int>& cells) {
    Solution solution{.verdict = Verdict::Unwinnable, .reason = reason};
    for (const int cell : cells)
        solution.cells.append(board.pointOf(cell));
    return solution;
}

/// The cells on the exit's side that the hero gets next to but never onto.
std::vector<int> cellsInTheWay(const Run& run, const StaticReach& reach) {
    const Board& board = run.board();
    const auto isReached = [&](int cell) { return reach.reaches(StaticReach::Hero, cell); };
    std::vector<int> beyond = board.exits();
    std::vector<bool> isSeen(board.cellCount());
    for (const int exit : beyond)
        isSeen[exit] = true;
    std::vector<int> inTheWay;
    for (size_t next = 0; next < beyond.size(); ++next) {
        const int cell = beyond[next];
        const std::array<int, 4> sides = board.sides();
        if (std::any_of(sides.begin(), sides.end(), [&](int side) { return isReached(cell + side); })) {
            inTheWay.push_back(cell);
            continue;
        }
        for (const int side : sides) {
            if (!isSeen[cell + side] && behaviourOf(board.at(cell + side)).solid != Solid::Always) {
                isSeen[cell + side] = true;
                beyond.push_back(cell + side);
            }
        }
    }
    std::sort(inTheWay.begin(), inTheWay.end());
    return inTheWay;
}

QString whyNeverEntered(const Run& run, const StaticReach& reach, int cell) {
    const TileBehaviour& tile = behaviourOf(run.tiles().at(cell));
    if (tile.solid == Solid::UntilUnlocked && !reach.hasKey(tile.keyColour))
        return PuzzleStrings::tr("A door bars the way to the exit, and no key for it can be reached.");
    if (tile.solid == Solid::WhileCoinsLeft && !reach.mayBeOpen(cell))
        return PuzzleStrings::tr("A coin door bars the way to the exit, and not every coin can be reached.");
    if (tile.solid == Solid::UnlessPlatePressed && !reach.mayBeOpen(cell))
        return PuzzleStrings::tr("A gate bars the way to the exit, and nothing can hold a plate for it.");
    if ((tile.solid == Solid::UntilSwitched || tile.solid == Solid::OnceSwitched) && !reach.mayBeOpen(cell))
        return PuzzleStrings::tr("A block bars the way to the exit, and no switch can be reached.");
    if (reach.isAlwaysLit(cell))
        return PuzzleStrings::tr("A beam bars the way to the exit, and nothing can block it.");
    if (tile.isDeadly && !reach.reaches(StaticReach::AnyCrate, cell))
        return PuzzleStrings::tr("A pit or a bomb bars the way to the exit, and no crate can be pushed onto it.");
    if (run.hasCrate(cell))
        return PuzzleStrings::tr("A crate bars the way to the exit, and cannot be pushed aside.");
    return PuzzleStrings::tr("Ice or belts carry the player past the way to the exit.");
}

Solution exitOutOfReach(const Run& run, const StaticReach& reach) {
    const Board& board = run.board();
    const std::vector<int> cells = cellsInTheWay(run, reach);
    if (cells.empty()) {
        return unwinnableAt(board, PuzzleStrings::tr("The exit is walled off: walls or bombs close every way to it."),
                            board.exits());
    }
    // Something that was placed there says more than the floor beside it.
    const auto placed = std::find_if(cells.begin(), cells.end(), [&](int cell) { return run.isSolid(cell); });
    return unwinnableAt(board, whyNeverEntered(run, reach, placed != cells.end() ? *placed : cells.front()), cells);
}

std::vector<int> openTargetsOf(const Run& run) {
    std::vector<int> open = run.board().targets();
    std::erase_if(open, [&](int target) { return run.hasCrate(target); });
    return open;
}

} // namespace

std::optional<Solution> findObstacle(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds,
                                     Budget& budget) {
    const Run& run = root.run;
    const Board& board = run.board();
    const int pushes = bounds.pushesLeft(run, budget);
    if (pushes == noWay) {
        const std::vector<int> lost = bounds.lostCrates(run);
        if (!lost.empty() && run.crates().size() - lost.size() < board.targets().size()) {
            return unwinnableAt(board,
                                PuzzleStrings::tr("%n crate(s) can never be pushed onto a target.", nullptr,
                                                  static_cast<int>(lost.size())),
                                lost);
        }
    }
    std::vector<int> missed = board.targets();
    std::erase_if(missed, [&](int target) { return reach.reaches(StaticReach::AnyCrate, target); });
    if (!missed.empty()) {
        return unwinnableAt(
            board, PuzzleStrings::tr("%n target(s) can never get a crate.", nullptr, static_cast<int>(missed.size())),
            missed);
    }
    if (pushes == noWay) {
        return unwinnableAt(board, PuzzleStrings::tr("The crates cannot each be pushed onto a target of their own."),
                            openTargetsOf(run));
    }
    const int moves = bounds.movesLeft(run, pushes);
    if (moves == noWay) {
        const auto isReached = [&](int exit) { return reach.reaches(StaticReach::Hero, exit); };
        if (std::none_of(board.exits().begin(), board.exits().end(), isReached))
            return exitOutOfReach(run, reach);
        return unwinnableAt(board,
                            PuzzleStrings::tr("The way to the exit uses up a crate, and the targets need all of them."),
                            board.exits());
    }
    if (root.tick + (moves - 1) * root.pace > lastPossibleTick) {
        return unwinnableAt(board, PuzzleStrings::tr("A win would take longer than the 2 hours that a run may last."),
                            board.exits().empty() ? openTargetsOf(run) : board.exits());
    }
    return std::nullopt;
}

Solution everyWayFailed(const Run& start, bool hasFilledTargets) {
    const Board& board = start.board();
    if (hasFilledTargets && !board.exits().empty())
        return unwinnableAt(board, PuzzleStrings::tr("Every way was tried, and none reaches the exit."), board.exits());
    return unwinnableAt(board, PuzzleStrings::tr("Every way was tried, and none gets a crate onto every target."),
                        start.openTargets() > 0 ? openTargetsOf(start) : board.targets());
}

} // namespace lc::puzzle
