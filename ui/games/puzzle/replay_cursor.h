#pragma once

#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle {

/// A legal replay that can be wound to any tick.
class ReplayCursor {
public:
    ReplayCursor(const std::shared_ptr<const Board>& board, Replay replay);

    const Replay& replay() const { return m_replay; }
    std::optional<Move> moveAt(int tick) const;
    /// The run after that tick, or at its end if that comes first.
    Run runAt(int tick);

private:
    Replay m_replay;
    /// Saved states at even distances, so that winding back does not play everything again.
    std::vector<Run> m_marks;
};

} // namespace lc::puzzle
