#include "core/games/platformer/rules/motion.h"

namespace lc::platformer {
namespace {

constexpr int fractionBits = 30;
constexpr std::int64_t one = std::int64_t{1} << fractionBits;
constexpr std::int64_t quarterTurn = 1'686'629'713;

/// By its series, for an angle up to a quarter turn. Both are fractions of `one`.
std::int64_t sine(std::int64_t angle) {
    const std::int64_t square = (angle * angle) >> fractionBits;
    std::int64_t sum = one;
    for (int term = 12; term > 0; term -= 2)
        sum = one - ((square * sum) >> fractionBits) / (std::int64_t{term} * (term + 1));
    return (angle * sum) >> fractionBits;
}

Point onCircle(int radius, std::int64_t phase, std::int64_t period) {
    const std::int64_t angle = 4 * phase % period * quarterTurn / period;
    const auto scaled = [&](std::int64_t part) {
        return static_cast<int>(std::min<std::int64_t>(radius, (radius * part + one / 2) >> fractionBits));
    };
    Point place(scaled(sine(quarterTurn - angle)), scaled(sine(angle)));
    for (std::int64_t quarter = 4 * phase / period; quarter > 0; --quarter)
        place = {-place.y(), place.x()};
    return place;
}

std::int64_t lengthOf(Point line) {
    const std::int64_t square = std::int64_t{line.x()} * line.x() + std::int64_t{line.y()} * line.y();
    std::int64_t root = 0;
    for (std::int64_t bit = one; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    }
    return root;
}

/// A move that ends flush is not blocked, so it takes one more tick to meet the wall.
std::int64_t ticksToWall(int room, int unitsPerTick) {
    return room / unitsPerTick + 1;
}

} // namespace

Motion Motion::along(const std::vector<Point>& corners, int unitsPerSecond, int pauseTicks) {
    Motion motion;
    motion.m_corners = {Point()};
    motion.m_distances = {0};
    for (const Point corner : corners) {
        if (corner == motion.m_corners.back())
            continue;
        motion.m_distances.push_back(motion.m_distances.back() + lengthOf(corner - motion.m_corners.back()));
        motion.m_corners.push_back(corner);
        motion.m_range = motion.m_range.united(Box::at(corner.x(), corner.y(), 0, 0));
    }
    if (motion.m_corners.size() == 1 || unitsPerSecond <= 0)
        return {};
    motion.m_kind = Path;
    motion.m_speed = unitsPerSecond;
    motion.m_travelTicks = (motion.m_distances.back() * ticksPerSecond + unitsPerSecond - 1) / unitsPerSecond;
    motion.m_period = 2 * (motion.m_travelTicks + pauseTicks);
    return motion;
}

Motion Motion::circling(int radius, int unitsPerSecond) {
    Motion motion;
    motion.m_kind = Circle;
    motion.m_ahead = radius;
    motion.m_range = Box().grown(radius, radius);
    const std::int64_t circumference = (4 * quarterTurn * radius) >> fractionBits;
    if (unitsPerSecond > 0)
        motion.m_period =
            std::max<std::int64_t>(1, (circumference * ticksPerSecond + unitsPerSecond / 2) / unitsPerSecond);
    return motion;
}

Motion Motion::bouncing(Point axis, int behind, int ahead, int unitsPerTick) {
    Motion motion;
    motion.m_kind = Bounce;
    motion.m_axis = axis;
    motion.m_behind = behind;
    motion.m_ahead = ahead;
    motion.m_speed = unitsPerTick;
    motion.m_range = {-behind * axis.x(), -behind * axis.y(), ahead * axis.x(), ahead * axis.y()};
    motion.m_travelTicks = ticksToWall(behind + ahead, unitsPerTick);
    motion.m_period = 2 * motion.m_travelTicks;
    return motion;
}

Motion Motion::dripping(int ahead, int unitsPerTick) {
    Motion motion = bouncing({0, 1}, 0, ahead, unitsPerTick);
    motion.m_kind = Drip;
    motion.m_period = motion.m_travelTicks;
    return motion;
}

Point Motion::offsetAt(int tick) const {
    switch (m_kind) {
    case Path:
        return onPath(tick % m_period);
    case Circle:
        return onCircle(m_ahead, tick % m_period, m_period);
    case Bounce:
        return onLane(tick);
    case Drip:
        return {0, static_cast<int>(tick % m_period) * m_speed};
    case Still:
        break;
    }
    return {};
}

std::vector<Point> Motion::track() const {
    if (m_kind == Bounce || m_kind == Drip)
        return {m_axis * -m_behind, m_axis * m_ahead};
    if (m_kind != Circle)
        return m_corners;
    constexpr int pieces = 48;
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(onCircle(m_ahead, piece % pieces, pieces));
    return points;
}

Point Motion::onPath(std::int64_t phase) const {
    const std::int64_t length = m_distances.back();
    const std::int64_t half = m_period / 2;
    const std::int64_t gone = std::min(length, (phase < half ? phase : phase - half) * m_speed / ticksPerSecond);
    const std::int64_t distance = phase < half ? gone : length - gone;
    const std::ptrdiff_t next =
        std::lower_bound(m_distances.begin() + 1, m_distances.end(), distance) - m_distances.begin();
    const Point from = m_corners[next - 1];
    const Point leg = m_corners[next] - from;
    const std::int64_t part = distance - m_distances[next - 1];
    const std::int64_t whole = m_distances[next] - m_distances[next - 1];
    return from + Point(static_cast<int>(leg.x() * part / whole), static_cast<int>(leg.y() * part / whole));
}

Point Motion::onLane(std::int64_t tick) const {
    const std::int64_t firstTurn = ticksToWall(m_ahead, m_speed);
    if (tick < firstTurn)
        return m_axis * static_cast<int>(tick * m_speed);
    const std::int64_t phase = (tick - firstTurn) % m_period;
    const int gone = static_cast<int>(phase % m_travelTicks) * m_speed;
    return m_axis * (phase < m_travelTicks ? m_ahead - gone : gone - m_behind);
}

} // namespace lc::platformer
