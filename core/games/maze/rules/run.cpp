#include "core/games/maze/rules/run.h"

#include <limits>

namespace lc::maze {

Checked<Maze> mazeOfKeys(const PlainValue& keys) {
    const auto wrong = [](const char* key) { return RulesError{.code = RulesError::BadLevel, .key = key}; };
    if (!keys["size"].isIntegerIn(minSize, maxSize))
        return wrong("size");
    if ((keys.has("seed") || !keys.has("walls")) &&
        !keys["seed"].isIntegerIn(0, std::numeric_limits<std::uint32_t>::max()))
        return wrong("seed");
    const int size = static_cast<int>(keys["size"].integerOr(0));
    const auto seed = static_cast<std::uint32_t>(keys["seed"].integerOr(0));
    if (!keys.has("walls"))
        return Maze(size, seed);

    std::vector<std::uint8_t> walls;
    for (const PlainValue& row : keys["walls"].items) {
        for (const PlainValue& cell : row.items) {
            if (std::ssize(row.items) != size || !cell.isIntegerIn(0, MazeCarver::AllWalls))
                return wrong("walls");
            walls.push_back(static_cast<std::uint8_t>(cell.integerOr(0)));
        }
    }
    if (const std::optional<Maze> maze = Maze::fromWalls(size, seed, walls))
        return *maze;
    return wrong("walls");
}

void Run::advance(Stick stick) {
    if (isOver())
        return;
    ++m_tick;
    m_position = step(m_maze, m_position, stick);
}

void Run::writeSetup(StateWriter& writer) const {
    writer.number("size", m_maze.size());
    writer.number("cellUnits", cellUnits);
    writer.list("walls", m_maze.allWalls(), [&](int walls) { writer.item(walls); });
}

void Run::writeState(StateWriter& writer) const {
    writer.summary({.outcome = isOver() ? Outcome::Won : Outcome::Playing,
                    .tick = m_tick,
                    .elapsedTicks = m_tick,
                    .merit = -m_tick,
                    .cell = cellOf(m_position),
                    .figures = {{"x", m_position.x()}, {"y", m_position.y()}}});
}

std::optional<Stick> stickOf(const UncheckedInput& input) {
    if (input.action != "S" || !input.target)
        return std::nullopt;
    return Stick{input.target->x(), input.target->y()};
}

Checked<Timeline<Stick>> timelineOf(const UncheckedReplay& replay) {
    Timeline<Stick> timeline{.lastTick = replay.lastTick(), .isHeld = true};
    int previous = 0;
    for (const UncheckedInput& input : replay.inputs) {
        const int number = static_cast<int>(timeline.entries.size()) + 1;
        const std::optional<Stick> stick = stickOf(input);
        if (!stick)
            return RulesError{RulesError::UnknownAction, number, input.tick};
        if (input.tick <= previous)
            return RulesError{RulesError::InputOutOfOrder, number, input.tick, previous};
        timeline.entries.push_back({input.tick, *stick});
        previous = input.tick;
    }
    return timeline;
}

} // namespace lc::maze
