#include "core/games/puzzle/checks.h"

#include "core/games/puzzle/solver/grid_checks.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/level/limits.h"

namespace lc::puzzle {
namespace {

/// As the command line prints it.
const char* problemCodeOf(Flaw::Kind kind) {
    switch (kind) {
    case Flaw::NoStart:
    case Flaw::ManyStarts:
        return "player-count";
    case Flaw::NoExit:
    case Flaw::ManyExits:
        return "exit-count";
    case Flaw::TooFewCrates:
        return "crate-count";
    case Flaw::LoneVent:
        return "lone-vent";
    case Flaw::NoPlate:
        return "no-plate";
    case Flaw::NoSwitch:
        return "no-switch";
    case Flaw::NoRedKey:
    case Flaw::NoBlueKey:
    case Flaw::NoGreenKey:
        return "no-key";
    case Flaw::NoCoin:
        return "no-coin";
    default:
        return "unwinnable";
    }
}

QList<Problem> problemsOf(const std::vector<Flaw>& flaws) {
    QList<Problem> problems;
    for (const Flaw& flaw : flaws)
        problems.append(
            Problem{problemCodeOf(flaw.kind), messageOf(flaw), QList<QPoint>(flaw.cells.begin(), flaw.cells.end())});
    return problems;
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
    const std::optional<Flaw> flaw = wrongStarts(plainGrid(grid));
    return flaw ? std::optional(problemsOf({*flaw}).constFirst()) : std::nullopt;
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
    QList<Problem> problems = problemsOf(brokenRules(plainGrid(level.grid)));
    if (const std::optional<Problem> problem = checkSize(level.grid.size(), level.difficulty))
        problems.append(*problem);
    return problems;
}

std::optional<Solution> verdictWithoutSearch(const Grid& grid) {
    const std::optional<Flaw> flaw = flawWithoutSearch(plainGrid(grid));
    if (!flaw)
        return std::nullopt;
    return solutionOf({.verdict = Verdict::Unwinnable, .reason = *flaw});
}

QList<Problem> hintsFor(const Grid& grid) {
    return problemsOf(idleMechanisms(plainGrid(grid)));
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
