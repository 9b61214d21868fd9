#pragma once

#include "core/games/platformer/rules/geometry.h"

#include <cstdint>
#include <vector>

namespace lc::platformer {

/// How a platform or a block of lava moves. Its place depends on the tick alone.
class Motion {
public:
    /// Stands still.
    Motion() = default;
    /// Through `corners`, which are offsets from where it begins, and back, with a pause at each end.
    static Motion along(const std::vector<Point>& corners, int unitsPerSecond, int pauseTicks);
    /// Clockwise, from the right of the centre.
    static Motion circling(int radius, int unitsPerSecond);
    /// Sets off along `axis` with `ahead` units of room, and turns at each end of its lane.
    static Motion bouncing(Point axis, int behind, int ahead, int unitsPerTick);
    /// Down by `ahead` units, then from the top again.
    static Motion dripping(int ahead, int unitsPerTick);

    Point offsetAt(int tick) const;
    /// Holds every offset.
    const Box& range() const { return m_range; }
    Box travelOf(const Box& box) const {
        return box.moved(m_range.left, m_range.top).united(box.moved(m_range.right, m_range.bottom));
    }
    /// The ticks after which it repeats.
    std::int64_t period() const { return m_period; }
    /// The offsets that it passes through, as a line to draw. Empty if it stands still.
    std::vector<Point> track() const;

private:
    enum Kind { Still, Path, Circle, Bounce, Drip };

    Point onPath(std::int64_t phase) const;
    Point onLane(std::int64_t tick) const;

    Kind m_kind = Still;
    Box m_range;
    std::int64_t m_period = 1;
    /// A second on a path, a tick in a lane.
    int m_speed = 0;
    std::int64_t m_travelTicks = 0;
    Point m_axis;
    int m_behind = 0;
    /// The radius of a circle too.
    int m_ahead = 0;
    std::vector<Point> m_corners;
    /// How far along the path each corner lies.
    std::vector<std::int64_t> m_distances;
};

} // namespace lc::platformer
