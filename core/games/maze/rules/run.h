#pragma once

#include "core/engine/plain_value.h"
#include "core/engine/replay_cursor.h"
#include "core/engine/state_writer.h"
#include "core/engine/unchecked_replay.h"
#include "core/games/maze/rules/runner.h"

namespace lc::maze {

/// The maze of a file that no reader has checked: `size`, with `walls` or a `seed` to carve them from.
Checked<Maze> mazeOfKeys(const PlainValue& keys);

/// One runner's way from the start to home, a tick at a time. A copy is a saved state.
class Run {
public:
    using Action = Stick;

    explicit Run(Maze maze) : m_maze(std::move(maze)) {}

    /// Plays one tick; once home, nothing happens.
    void advance(Stick stick);

    Point position() const { return m_position; }
    int tick() const { return m_tick; }
    bool isOver() const { return isHome(m_maze, m_position); }
    /// What never changes in a run, and all that does.
    void writeSetup(StateWriter& writer) const;
    void writeState(StateWriter& writer) const;

private:
    Maze m_maze;
    Point m_position = startPosition;
    int m_tick = 0;
};

/// Of the input `[tick, "S", x, y]`, which holds until the next.
std::optional<Stick> stickOf(const UncheckedInput& input);
Checked<Timeline<Stick>> timelineOf(const UncheckedReplay& replay);

} // namespace lc::maze
