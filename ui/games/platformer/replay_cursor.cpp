#include "ui/games/platformer/replay_cursor.h"

namespace lc::platformer {

ReplayCursor::ReplayCursor(const std::shared_ptr<const CompiledLevel>& compiled, Replay replay)
    : m_replay(std::move(replay)), m_marks{Run(compiled)} {}

Run ReplayCursor::runAt(int tick) {
    constexpr int ticksBetweenMarks = 10 * ticksPerSecond;
    const int last = std::clamp(tick, 0, m_replay.lastTick());
    Run run = m_marks.at(std::min(static_cast<size_t>(last / ticksBetweenMarks), m_marks.size() - 1));
    while (run.tick() < last && !run.isOver()) {
        run.advance(keysAt(m_replay, run.tick() + 1));
        if (run.tick() == static_cast<int>(m_marks.size()) * ticksBetweenMarks)
            m_marks.push_back(run);
    }
    return run;
}

} // namespace lc::platformer
