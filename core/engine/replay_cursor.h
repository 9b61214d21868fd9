#pragma once

#include <algorithm>
#include <vector>

namespace lc {

/// A replay in a game's own terms: what is pressed on each tick.
template <typename Action>
struct Timeline {
    struct Entry {
        int tick = 0;
        Action action;
    };

    /// In order of their ticks.
    std::vector<Entry> entries;
    /// Where playing stops unless the run ends first.
    int lastTick = 0;
    /// Whether an action lasts until the next entry, and not for its own tick alone.
    bool isHeld = false;

    Action at(int tick) const {
        const auto later = std::upper_bound(entries.begin(), entries.end(), tick,
                                            [](int now, const Entry& entry) { return now < entry.tick; });
        return later != entries.begin() && (isHeld || (later - 1)->tick == tick) ? (later - 1)->action : Action();
    }
};

/// Gives the run of a legal replay at any tick.
template <typename Run>
class ReplayCursor {
public:
    using Action = typename Run::Action;

    /// A state is kept every `ticksBetweenSaves`, so that seeking back does not play everything again.
    ReplayCursor(Run start, Timeline<Action> timeline, int ticksBetweenSaves)
        : m_timeline(std::move(timeline)), m_ticksBetweenSaves(ticksBetweenSaves), m_saved{std::move(start)} {}

    int lastTick() const { return m_timeline.lastTick; }
    Action actionAt(int tick) const { return m_timeline.at(tick); }

    /// The run after that tick, or at its end if that comes first. Past the last tick, it goes on with no new input.
    Run runAt(int tick) {
        const int savedCount = static_cast<int>(m_saved.size());
        Run run = m_saved[std::clamp(tick / m_ticksBetweenSaves, 0, savedCount - 1)];
        while (run.tick() < tick && !run.isOver()) {
            run.advance(actionAt(run.tick() + 1));
            if (run.tick() == static_cast<int>(m_saved.size()) * m_ticksBetweenSaves)
                m_saved.push_back(run);
        }
        return run;
    }

private:
    Timeline<Action> m_timeline;
    int m_ticksBetweenSaves;
    std::vector<Run> m_saved;
};

/// Plays a run on to the timeline's last tick, or to its own end.
template <typename Run>
Run playTimeline(Run run, const Timeline<typename Run::Action>& timeline) {
    while (!run.isOver() && run.tick() < timeline.lastTick)
        run.advance(timeline.at(run.tick() + 1));
    return run;
}

} // namespace lc
