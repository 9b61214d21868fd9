#pragma once

#include "core/games/platformer/rules/run.h"

#include <map>

namespace lc::platformer {

/// What the pieces' motion needs of the last few ticks, which a run does not keep. Only what is near the view is kept.
class PieceAnimations {
public:
    struct PastEvent {
        Event event;
        int tick = 0;
    };

    /// No animation is longer.
    static constexpr int longestTicks = 40;

    /// Before each tick.
    void rememberWalkers(const Run& run, const Box& nearby);
    /// After it.
    void note(const std::vector<Event>& events, int tick, const Box& nearby, bool isMotionReduced);

    /// Oldest first.
    const std::vector<PastEvent>& recent() const { return m_recent; }
    /// The ticks since the latest event of that kind that passes the test, or `longestTicks`.
    template <typename Test>
    int ageOf(Event::Kind kind, int tick, Test test) const {
        const auto found = std::find_if(m_recent.crbegin(), m_recent.crend(), [&](const PastEvent& past) {
            return past.event.kind == kind && test(past.event);
        });
        return found == m_recent.crend() ? longestTicks : tick - found->tick;
    }
    /// How far the walker with that index came on the last tick. Nothing if it came through a portal.
    Point strideOf(int index, const WalkerState& walker) const;

private:
    std::vector<PastEvent> m_recent;
    std::map<int, Point> m_walkersBefore;
    std::optional<Point> m_checkpoint;
};

} // namespace lc::platformer
