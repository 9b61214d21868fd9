#include "core/games/puzzle/checks.h"

#include "core/games/puzzle/rules_adapter.h"
#include "core/level/limits.h"

namespace lc::puzzle {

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
    const QList<QPoint> starts = grid.find(Start);
    if (starts.size() == 1)
        return std::nullopt;
    return Problem{"player-count",
                   starts.isEmpty() ? PuzzleStrings::tr("There is no start. Place one.")
                                    : PuzzleStrings::tr("There are %1 starts. Keep one.").arg(starts.size()),
                   starts};
}

std::optional<Problem> checkExits(const Grid& grid) {
    const QList<QPoint> exits = grid.find(Exit);
    if (exits.size() == 1)
        return std::nullopt;
    return Problem{"exit-count",
                   exits.isEmpty() ? PuzzleStrings::tr("There is no exit. Place one.")
                                   : PuzzleStrings::tr("There are %1 exits. Keep one.").arg(exits.size()),
                   exits};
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
         {checkStarts(level.grid), checkExits(level.grid), loneVent, checkSize(level.grid.size(), level.difficulty)}) {
        if (problem)
            problems.append(*problem);
    }
    return problems;
}

} // namespace lc::puzzle
