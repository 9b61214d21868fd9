#include "core/games/platformer/checks.h"

#include "core/games/platformer/level_keys.h"
#include "core/level/limits.h"

namespace lc::platformer {

std::optional<Problem> checkStart(const Level& level, const CompiledLevel& compiled) {
    if (compiled.start())
        return std::nullopt;
    QList<QPoint> starts = level.grid.find(Start);
    if (starts.isEmpty() && level.properties.contains(key::start))
        starts.append(cellNear(compiled, startBoxOf(plainValue(level.properties[key::start].toObject()))));
    if (starts.size() == 1) {
        return Problem{
            "start-blocked",
            PlatformerStrings::tr("The player has no room at the start. Leave two free cells, one above the other."),
            starts};
    }
    return Problem{"player-count",
                   starts.isEmpty() ? PlatformerStrings::tr("There is no start. Place one.")
                                    : PlatformerStrings::tr("There are %1 starts. Keep one.").arg(starts.size()),
                   starts};
}

std::optional<Problem> checkGoal(const CompiledLevel& compiled) {
    if (compiled.goal().area)
        return std::nullopt;
    if (!compiled.goal().needsAll)
        return Problem{"no-goal",
                       PlatformerStrings::tr("Nothing wins. Place a goal, or turn on “Collect everything”.")};
    if (compiled.collectibles().empty())
        return Problem{"no-coins", PlatformerStrings::tr("There is nothing to collect. Place a coin or a goal.")};
    return std::nullopt;
}

std::optional<Problem> checkSize(QSize size) {
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    if (shorter >= limits::minBoardSide && longer <= limits::maxBoardSide)
        return std::nullopt;
    return Problem{"size-mismatch", PlatformerStrings::tr("The board is %1×%2, but each side must be from %3 to %4.")
                                        .arg(size.width())
                                        .arg(size.height())
                                        .arg(limits::minBoardSide)
                                        .arg(limits::maxBoardSide)};
}

QList<Problem> checkLevel(const Level& level) {
    const std::shared_ptr<const CompiledLevel> compiled = compiledOf(level);
    std::optional<Problem> tooManyThings;
    if (const int count = thingCount(level.properties, level.grid); count > limits::maxMovingThings) {
        tooManyThings = {"too-many-things",
                         PlatformerStrings::tr("The level has %n object(s) and moving thing(s), over the limit of %1.",
                                               nullptr, count)
                             .arg(limits::maxMovingThings)};
    }
    QList<Problem> problems;
    for (const std::optional<Problem>& problem :
         {checkStart(level, *compiled), checkGoal(*compiled), checkSize(level.grid.size()), tooManyThings}) {
        if (problem)
            problems.append(*problem);
    }
    return problems;
}

QPoint cellNear(const CompiledLevel& compiled, const Box& box) {
    const QPoint cell = box.centreCell();
    return {std::clamp(cell.x(), 0, compiled.grid().width() - 1),
            std::clamp(cell.y(), 0, compiled.grid().height() - 1)};
}

} // namespace lc::platformer
