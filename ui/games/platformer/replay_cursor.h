#pragma once

#include "core/games/platformer/rules/run.h"

namespace lc::platformer {

/// A legal replay that can be wound to any tick.
class ReplayCursor {
public:
    ReplayCursor(const std::shared_ptr<const CompiledLevel>& compiled, Replay replay);

    const Replay& replay() const { return m_replay; }
    /// The run after that tick, or at its end if that comes first.
    Run runAt(int tick);

private:
    Replay m_replay;
    /// Saved states at even distances, so that winding back does not play everything again.
    std::vector<Run> m_marks;
};

} // namespace lc::platformer
