#include "ui/games/puzzle/replay_cursor.h"

namespace lc::puzzle {
namespace {

constexpr int ticksBetweenMarks = 60 * ticksPerSecond;

} // namespace

ReplayCursor::ReplayCursor(const std::shared_ptr<const Board>& board, Replay replay)
    : m_replay(std::move(replay)), m_marks{Run(board)} {}

std::optional<Move> ReplayCursor::moveAt(int tick) const {
    const auto found = std::ranges::lower_bound(m_replay.inputs, tick, {}, &Input::tick);
    return found != m_replay.inputs.end() && found->tick == tick ? Move::fromInput(*found) : std::nullopt;
}

Run ReplayCursor::runAt(int tick) {
    Run run = m_marks.at(std::min<size_t>(std::max(0, tick) / ticksBetweenMarks, m_marks.size() - 1));
    while (run.tick() < tick && !run.isOver()) {
        run.advance(moveAt(run.tick() + 1));
        if (run.tick() == std::ssize(m_marks) * ticksBetweenMarks)
            m_marks.push_back(run);
    }
    return run;
}

} // namespace lc::puzzle
