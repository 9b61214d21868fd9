#include "core/games/puzzle/solver/general/obstacles.h"

#include <deque>

namespace lc::puzzle {
namespace {

Flaw::Kind whyNeverEntered(const Run& run, const StaticReach& reach, int cell) {
    const TileBehaviour& tile = behaviourOf(run.tiles().at(cell));
    if (tile.solid == Solid::UntilUnlocked && !reach.hasKey(tile.keyColour))
        return Flaw::KeyOutOfReach;
    if (tile.solid == Solid::WhileCoinsLeft && !reach.mayBeOpen(cell))
        return Flaw::CoinOutOfReach;
    if (tile.solid == Solid::UnlessPlatePressed && !reach.mayBeOpen(cell))
        return Flaw::PlateOutOfReach;
    if ((tile.solid == Solid::UntilSwitched || tile.solid == Solid::OnceSwitched) && !reach.mayBeOpen(cell))
        return Flaw::SwitchOutOfReach;
    if (reach.isAlwaysLit(cell))
        return Flaw::BeamNeverBlocked;
    if (tile.isDeadly && !reach.reaches(StaticReach::AnyCrate, cell))
        return Flaw::PitNeverFilled;
    if (run.hasCrate(cell))
        return Flaw::CrateInTheWay;
    return Flaw::CarriedPast;
}

SearchResult exitOutOfReach(const Run& run, const StaticReach& reach) {
    const Board& board = run.board();
    const std::vector<int> cells =
        cellsInTheWay(board, [&](int cell) { return reach.reaches(StaticReach::Hero, cell); });
    if (cells.empty()) {
        return unwinnableAt(board, Flaw::WalledOff, board.exits());
    }
    // Something that was placed there says more than the floor beside it.
    const auto placed = std::find_if(cells.begin(), cells.end(), [&](int cell) { return run.isSolid(cell); });
    return unwinnableAt(board, whyNeverEntered(run, reach, placed != cells.end() ? *placed : cells.front()), cells);
}

/// The cells of a kind on a way to the exit that crosses as few of them as any, if that is more than `most`.
template <typename IsOfKind>
std::vector<int> tooManyToCross(const Run& run, const StaticReach& reach, std::int64_t most, Budget& budget,
                                IsOfKind isOfKind) {
    const Board& board = run.board();
    const std::vector<Tile>& tiles = run.tiles().tiles();
    if (std::count_if(tiles.begin(), tiles.end(), isOfKind) <= most)
        return {};
    std::vector<int> cameFrom(board.cellCount());
    std::deque<int> queue{run.heroCell()};
    cameFrom[run.heroCell()] = run.heroCell();
    bool hasJumped = false;
    while (!queue.empty() && tiles[queue.front()] != Exit) {
        const int cell = queue.front();
        queue.pop_front();
        const auto visit = [&](int next) {
            if (cameFrom[next] != 0 || !reach.reaches(StaticReach::Hero, next))
                return;
            cameFrom[next] = cell;
            queue.insert(isOfKind(tiles[next]) ? queue.end() : queue.begin(), next);
        };
        for (const int side : board.sides())
            visit(cell + side);
        if (tiles[cell] == Vent && !std::exchange(hasJumped, true))
            std::for_each(board.vents().begin(), board.vents().end(), visit);
    }
    budget.spend(board.cellCount() / 2);
    std::vector<int> crossed;
    for (int cell = queue.empty() ? run.heroCell() : queue.front(); cell != run.heroCell(); cell = cameFrom[cell]) {
        if (isOfKind(tiles[cell]))
            crossed.push_back(cell);
    }
    std::sort(crossed.begin(), crossed.end());
    return std::ssize(crossed) > most ? crossed : std::vector<int>();
}

/// StaticReach lets one key open every door and one crate fill every pit. This counts them.
std::optional<SearchResult> findShortage(const Run& run, const StaticReach& reach, Budget& budget) {
    const Board& board = run.board();
    std::array<int, keyColourCount> keys = run.keys();
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const Tile thing = thingOf(run.tiles().at(cell));
        if (thing != Coin && isPickup(thing) && reach.reaches(StaticReach::Hero, cell))
            ++keys[behaviourOf(thing).keyColour];
    }
    for (const Tile door : {DoorRed, DoorBlue, DoorGreen}) {
        const std::vector<int> doors = tooManyToCross(run, reach, keys[behaviourOf(door).keyColour], budget,
                                                      [&](Tile tile) { return tile == door; });
        if (!doors.empty()) {
            return unwinnableAt(board, Flaw::TooFewKeys, doors);
        }
    }
    const std::vector<int> pits = tooManyToCross(run, reach, std::ssize(run.crates()) - std::ssize(board.targets()),
                                                 budget, [](Tile tile) { return behaviourOf(tile).isDeadly; });
    if (pits.empty())
        return std::nullopt;
    return unwinnableAt(board, Flaw::TooManyPits, pits);
}

std::vector<int> openTargetsOf(const Run& run) {
    std::vector<int> open = run.board().targets();
    std::erase_if(open, [&](int target) { return run.hasCrate(target); });
    return open;
}

} // namespace

SearchResult unwinnableAt(const Board& board, Flaw::Kind kind, const std::vector<int>& cells) {
    SearchResult solution{.verdict = Verdict::Unwinnable,
                          .reason = {.kind = kind, .numbers = {static_cast<int>(cells.size())}}};
    for (const int cell : cells)
        solution.reason.cells.push_back(board.pointOf(cell));
    return solution;
}

std::vector<int> cellsInTheWay(const Board& board, const std::function<bool(int)>& isReached) {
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

SearchResult targetsOutOfReach(const Board& board, const std::vector<int>& targets) {
    return unwinnableAt(board, targets.size() == 1 ? Flaw::TargetOutOfReach : Flaw::TargetsOutOfReach, targets);
}

std::optional<SearchResult> findObstacle(const SearchRoot& root, const StaticReach& reach, MoveBounds& bounds,
                                         Budget& budget) {
    const Run& run = root.run;
    const Board& board = run.board();
    const int pushes = bounds.pushesLeft(run, budget);
    if (pushes == noWay) {
        const std::vector<int> lost = bounds.lostCrates(run);
        if (!lost.empty() && run.crates().size() - lost.size() < board.targets().size()) {
            return unwinnableAt(board, lost.size() == 1 ? Flaw::CrateLost : Flaw::CratesLost, lost);
        }
    }
    std::vector<int> missed = board.targets();
    std::erase_if(missed, [&](int target) { return reach.reaches(StaticReach::AnyCrate, target); });
    if (!missed.empty())
        return targetsOutOfReach(board, missed);
    if (pushes == noWay) {
        return unwinnableAt(board, Flaw::NoTargetEach, openTargetsOf(run));
    }
    if (!board.exits().empty()) {
        const auto isReached = [&](int exit) { return reach.reaches(StaticReach::Hero, exit); };
        if (std::none_of(board.exits().begin(), board.exits().end(), isReached))
            return exitOutOfReach(run, reach);
        if (std::optional<SearchResult> shortage = findShortage(run, reach, budget))
            return shortage;
    }
    const int moves = bounds.movesLeft(run, pushes);
    if (moves == noWay)
        return everyWayFailed(run, true);
    if (root.tick + (moves - 1) * root.pace > lastPossibleTick) {
        return unwinnableAt(board, Flaw::TooLong, board.exits().empty() ? openTargetsOf(run) : board.exits());
    }
    return std::nullopt;
}

SearchResult everyWayFailed(const Run& start, bool hasFilledTargets) {
    const Board& board = start.board();
    if (hasFilledTargets && !board.exits().empty())
        return unwinnableAt(board, Flaw::NoWayToExit, board.exits());
    return unwinnableAt(board, Flaw::NoWayToTargets, start.openTargets() > 0 ? openTargetsOf(start) : board.targets());
}

} // namespace lc::puzzle
