#include "core/games/puzzle/checks.h"

#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/level/limits.h"

namespace lc::puzzle {
namespace {

QList<QPoint> cellsWith(const Grid& grid, Tile part) {
    return game().schema->cellsWith(grid, part);
}

} // namespace

int usualSide(Difficulty difficulty) {
    constexpr std::array sides{5, 8, 12, 16};
    return sides.at(static_cast<size_t>(difficulty));
}

Difficulty difficultyFor(QSize size) {
    // The web app writes 6 and 9.
    switch (size.width() == size.height() ? size.width() : 0) {
    case 5:
    case 6:
        return Difficulty::Easy;
    case 8:
    case 9:
        return Difficulty::Medium;
    case 12:
        return Difficulty::Hard;
    default:
        return Difficulty::Custom;
    }
}

std::optional<Problem> checkStarts(const Grid& grid) {
    const QList<QPoint> starts = cellsWith(grid, Start);
    if (starts.size() == 1)
        return std::nullopt;
    return Problem{"player-count",
                   starts.isEmpty() ? PuzzleStrings::tr("There is no start. Place one.")
                                    : PuzzleStrings::tr("There are %1 starts. Keep one.").arg(starts.size()),
                   starts};
}

std::optional<Problem> checkExits(const Grid& grid) {
    const QList<QPoint> exits = grid.find(Exit);
    if (exits.size() == 1 || (exits.isEmpty() && !cellsWith(grid, Target).isEmpty()))
        return std::nullopt;
    return Problem{"exit-count",
                   exits.isEmpty() ? PuzzleStrings::tr("There is no exit. Place one.")
                                   : PuzzleStrings::tr("There are %1 exits. Keep one.").arg(exits.size()),
                   exits};
}

std::optional<Problem> checkCrates(const Grid& grid) {
    const QList<QPoint> targets = cellsWith(grid, Target);
    const qsizetype lacking = targets.isEmpty() ? 0 : targets.size() - cellsWith(grid, Crate).size();
    if (lacking <= 0)
        return std::nullopt;
    return Problem{
        "crate-count",
        PuzzleStrings::tr("There are more targets than crates. Add %n crate(s).", nullptr, static_cast<int>(lacking)),
        targets};
}

std::optional<Problem> checkSize(QSize size, Difficulty difficulty) {
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    if (shorter < limits::minBoardSide || longer > limits::maxBoardSide) {
        return Problem{"size-mismatch", PuzzleStrings::tr("The board is %1×%2, but each side must be from %3 to %4.")
                                            .arg(size.width())
                                            .arg(size.height())
                                            .arg(limits::minBoardSide)
                                            .arg(limits::maxBoardSide)};
    }
    if (difficulty == Difficulty::Custom || difficulty == difficultyFor(size))
        return std::nullopt;
    return Problem{"size-mismatch",
                   PuzzleStrings::tr("The board is %1×%2, but “%3” needs %4×%4. Resize it or choose “%5”.")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(difficultyTitle(difficulty))
                       .arg(usualSide(difficulty))
                       .arg(difficultyTitle(difficultyFor(size)))};
}

QList<Problem> checkLevel(const Level& level) {
    std::optional<Problem> loneVent;
    if (const QList<QPoint> vents = level.grid.find(Vent); vents.size() == 1)
        loneVent = {"lone-vent", PuzzleStrings::tr("This vent leads nowhere. Add another, or remove it."), vents};

    QList<Problem> problems;
    for (const std::optional<Problem>& problem :
         {checkStarts(level.grid), checkExits(level.grid), checkCrates(level.grid), loneVent,
          checkSize(level.grid.size(), level.difficulty)}) {
        if (problem)
            problems.append(*problem);
    }
    return problems;
}

std::optional<Solution> verdictWithoutSearch(const Grid& grid) {
    std::optional<Problem> problem = checkStarts(grid);
    if (!problem && !grid.tiles().contains(Exit))
        problem = checkExits(grid);
    if (!problem)
        problem = checkCrates(grid);
    if (!problem)
        return std::nullopt;
    return Solution{.verdict = Verdict::Unwinnable, .reason = problem->message, .cells = problem->cells};
}

QList<Problem> hintsFor(const Grid& grid) {
    QList<Problem> hints;
    const auto hintIfLacking = [&](const char* code, const QList<Tile>& worked, Tile worker, const QString& message) {
        QList<QPoint> cells;
        for (const Tile tile : worked)
            cells += grid.tiles().contains(tile) ? grid.find(tile) : QList<QPoint>();
        if (!cells.isEmpty() && cellsWith(grid, worker).isEmpty())
            hints.append({code, message, cells});
    };
    hintIfLacking("no-plate", {Gate}, Plate, PuzzleStrings::tr("There is no plate, so no gate will open."));
    hintIfLacking("no-switch", {BlockUp, BlockDown}, Switch,
                  PuzzleStrings::tr("There is no switch, so no block will move."));
    hintIfLacking("no-key", {DoorRed}, KeyRed, PuzzleStrings::tr("There is no red key, so no red door will open."));
    hintIfLacking("no-key", {DoorBlue}, KeyBlue, PuzzleStrings::tr("There is no blue key, so no blue door will open."));
    hintIfLacking("no-key", {DoorGreen}, KeyGreen,
                  PuzzleStrings::tr("There is no green key, so no green door will open."));
    hintIfLacking("no-coin", {CoinDoor}, Coin,
                  PuzzleStrings::tr("There is no coin, so every coin door is open from the start."));
    return hints;
}

QList<Tile> tilesLinkedTo(Tile tile) {
    static const QList<std::pair<Tile, QList<Tile>>> links{{Plate, {Gate}},         {Switch, {BlockUp, BlockDown}},
                                                           {KeyRed, {DoorRed}},     {KeyBlue, {DoorBlue}},
                                                           {KeyGreen, {DoorGreen}}, {Coin, {CoinDoor}}};
    QList<Tile> linked;
    for (const auto& [worker, worked] : links) {
        if (worker == thingOf(tile) || worker == groundOf(tile))
            linked += worked;
        else if (worked.contains(tile))
            linked.append(worker);
    }
    return linked;
}

} // namespace lc::puzzle
