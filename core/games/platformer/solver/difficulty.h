#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "core/level/findings.h"

namespace lc::platformer {

/// What a winning run asks of a person.
struct RunDemands {
    /// A jump that may begin at any time within so many ticks asks for no timing.
    static constexpr int roomyTicks = 30;

    struct Jump {
        /// The ticks within which it may begin and still end on the same floor.
        int window = 0;
        /// Whether a miss can kill.
        bool isFatal = false;
    };

    int ticks = 0;
    /// Only those that ask for timing.
    std::vector<Jump> jumps;
    /// Things that move and kill, which come near the player.
    int enemies = 0;
    /// Cells of lava and spikes that the player passes or crosses.
    int hazards = 0;
    /// Doors, switches, portals, springs and bounces.
    int mechanisms = 0;
    int checkpoints = 0;
    /// How much of the time limit the run takes.
    int limitPercent = 0;

    /// Rises with each of them, in steps much finer than a rating's.
    int points() const;
    DifficultyEstimate estimate() const;
};

/// The work is bounded: on a very long or crowded level, only the first jumps are timed.
RunDemands demandsOf(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& win);
/// Of the easiest among that run and a few that so many steps find, since a search takes risks that a person need not.
DifficultyEstimate estimateDifficulty(const std::shared_ptr<const CompiledLevel>& compiled, const Replay& win,
                                      qint64 steps);

} // namespace lc::platformer
