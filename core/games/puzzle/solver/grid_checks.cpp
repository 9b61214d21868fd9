#include "core/games/puzzle/solver/grid_checks.h"

#include "core/games/puzzle/rules/tiles.h"

namespace lc::puzzle {
namespace {

/// Alone, or as a part of a thing on a floor.
std::vector<Point> cellsHolding(const PlainGrid& grid, Tile part) {
    std::array<bool, 256> holdsPart{};
    for (const auto& row : tileTable)
        holdsPart[row.tile] = thingOf(row.tile) == part || groundOf(row.tile) == part;
    std::vector<Point> cells;
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (holdsPart[grid.at(index)])
            cells.push_back(grid.cellAt(index));
    }
    return cells;
}

Flaw noneOrMany(const std::vector<Point>& cells, Flaw::Kind none, Flaw::Kind many) {
    return {cells.empty() ? none : many, cells, {static_cast<int>(cells.size())}};
}

std::optional<Flaw> wrongExits(const PlainGrid& grid) {
    const std::vector<Point> exits = cellsHolding(grid, Exit);
    if (exits.size() == 1 || (exits.empty() && !cellsHolding(grid, Target).empty()))
        return std::nullopt;
    return noneOrMany(exits, Flaw::NoExit, Flaw::ManyExits);
}

std::optional<Flaw> lackingCrates(const PlainGrid& grid) {
    const std::vector<Point> targets = cellsHolding(grid, Target);
    const auto lacking = targets.empty() ? 0 : std::ssize(targets) - std::ssize(cellsHolding(grid, Crate));
    if (lacking <= 0)
        return std::nullopt;
    return Flaw{Flaw::TooFewCrates, targets, {static_cast<int>(lacking)}};
}

} // namespace

std::optional<Flaw> wrongStarts(const PlainGrid& grid) {
    const std::vector<Point> starts = cellsHolding(grid, Start);
    if (starts.size() == 1)
        return std::nullopt;
    return noneOrMany(starts, Flaw::NoStart, Flaw::ManyStarts);
}

std::vector<Flaw> brokenRules(const PlainGrid& grid) {
    std::vector<Flaw> flaws;
    for (const auto check : {wrongStarts, wrongExits, lackingCrates}) {
        if (const std::optional<Flaw> flaw = check(grid))
            flaws.push_back(*flaw);
    }
    if (grid.count(Vent) == 1)
        flaws.push_back({Flaw::LoneVent, cellsHolding(grid, Vent)});
    return flaws;
}

std::optional<Flaw> flawWithoutSearch(const PlainGrid& grid) {
    if (std::optional<Flaw> flaw = wrongStarts(grid))
        return flaw;
    if (std::optional<Flaw> flaw = wrongExits(grid); flaw && flaw->kind == Flaw::NoExit)
        return flaw;
    return lackingCrates(grid);
}

std::vector<Flaw> idleMechanisms(const PlainGrid& grid) {
    std::array<bool, 256> isUsed{};
    for (const Tile tile : grid.tiles())
        isUsed[tile] = true;
    std::vector<Flaw> flaws;
    const auto noteIfLacking = [&](std::initializer_list<Tile> worked, Tile worker, Flaw::Kind kind) {
        Flaw flaw{kind};
        for (const Tile tile : worked) {
            const std::vector<Point> cells = isUsed[tile] ? cellsHolding(grid, tile) : std::vector<Point>();
            flaw.cells.insert(flaw.cells.end(), cells.begin(), cells.end());
        }
        if (!flaw.cells.empty() && cellsHolding(grid, worker).empty())
            flaws.push_back(flaw);
    };
    noteIfLacking({Gate}, Plate, Flaw::NoPlate);
    noteIfLacking({BlockUp, BlockDown}, Switch, Flaw::NoSwitch);
    noteIfLacking({DoorRed}, KeyRed, Flaw::NoRedKey);
    noteIfLacking({DoorBlue}, KeyBlue, Flaw::NoBlueKey);
    noteIfLacking({DoorGreen}, KeyGreen, Flaw::NoGreenKey);
    noteIfLacking({CoinDoor}, Coin, Flaw::NoCoin);
    return flaws;
}

} // namespace lc::puzzle
