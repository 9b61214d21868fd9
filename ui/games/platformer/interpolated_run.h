#pragma once

#include "core/games/platformer/rules_adapter.h"
#include "ui/games/platformer/art/hero_art.h"
#include "ui/games/platformer/art/object_art.h"

namespace lc::platformer {

/// A run with the tick before it, which is what a frame needs to show the player or a ghost between two ticks.
class InterpolatedRun {
public:
    /// `keys` were held on the run's last tick.
    explicit InterpolatedRun(const Run& run, Keys keys = {}) : m_run(run), m_keys(keys) { rememberState(); }

    std::vector<Event> advance(Keys keys);
    /// A tick on which the run stands still.
    void skipTick();

    const Run& run() const { return m_run; }
    /// Without its pieces.
    const State& before() const { return m_before; }
    int direction() const { return m_run.isOver() ? 0 : m_keys.direction(); }
    /// Whether a portal or a respawn moved the player on the last tick. Frames show no way between the two places.
    bool isRelocated() const { return m_isRelocated; }
    FrameTime frameTimeAt(qreal share) const { return {m_before.tick, m_run.tick(), share}; }
    /// The middle of the lower edge of the player's box, in tiles.
    QPointF feet(qreal share = 1) const;
    /// The same in pixels. A rider is placed by the platform, so that the two are never rounded apart.
    QPoint feetPixel(const Viewport& viewport, qreal share) const;
    Pose pose() const;
    /// 0 or 1: which hand is up on a ladder.
    int climbFrame() const { return cellOf(2 * m_run.state().y) & 1; }
    /// The ticks since the run ended.
    int ticksOver() const { return m_ticksOver; }
    /// The height of the figure against its usual one: it stretches into a jump and gives on landing.
    qreal stretch() const;
    /// The quarter turns of the third jump's somersault.
    int turns() const;

private:
    void rememberState();

    Run m_run;
    State m_before;
    Keys m_keys;
    bool m_isRelocated = false;
    int m_ticksOver = 0;
    /// The latest jump or landing.
    Event m_bounce;
    int m_sinceBounce = ticksPerSecond;
};

} // namespace lc::platformer
