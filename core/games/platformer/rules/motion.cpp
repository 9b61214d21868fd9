#include "core/games/platformer/rules/motion.h"

namespace lc::platformer {
namespace {

constexpr int fractionBits = 30;
constexpr qint64 one = qint64{1} << fractionBits;
constexpr qint64 quarterTurn = 1'686'629'713;

/// By its series, for an angle up to a quarter turn. Both are fractions of `one`.
qint64 sine(qint64 angle) {
    const qint64 square = (angle * angle) >> fractionBits;
    qint64 sum = one;
    for (int term = 12; term > 0; term -= 2)
        sum = one - ((square * sum) >> fractionBits) / (qint64{term} * (term + 1));
    return (angle * sum) >> fractionBits;
}

QPoint onCircle(int radius, qint64 phase, qint64 period) {
    const qint64 angle = 4 * phase % period * quarterTurn / period;
    const auto scaled = [&](qint64 part) {
        return static_cast<int>(std::min<qint64>(radius, (radius * part + one / 2) >> fractionBits));
    };
    QPoint place(scaled(sine(quarterTurn - angle)), scaled(sine(angle)));
    for (qint64 quarter = 4 * phase / period; quarter > 0; --quarter)
        place = {-place.y(), place.x()};
    return place;
}

qint64 lengthOf(QPoint line) {
    const qint64 square = qint64{line.x()} * line.x() + qint64{line.y()} * line.y();
    qint64 root = 0;
    for (qint64 bit = one; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    }
    return root;
}

/// A move that ends flush is not blocked, so it takes one more tick to meet the wall.
qint64 ticksToWall(int room, int unitsPerTick) {
    return room / unitsPerTick + 1;
}

} // namespace

Motion Motion::along(const QList<QPoint>& corners, int unitsPerSecond, int pauseTicks) {
    Motion motion;
    motion.m_corners = {QPoint()};
    motion.m_distances = {0};
    for (const QPoint corner : corners) {
        if (corner == motion.m_corners.last())
            continue;
        motion.m_distances.append(motion.m_distances.last() + lengthOf(corner - motion.m_corners.last()));
        motion.m_corners.append(corner);
        motion.m_range = motion.m_range.united(Box::at(corner.x(), corner.y(), 0, 0));
    }
    if (motion.m_corners.size() == 1 || unitsPerSecond <= 0)
        return {};
    motion.m_kind = Path;
    motion.m_speed = unitsPerSecond;
    motion.m_travelTicks = (motion.m_distances.last() * ticksPerSecond + unitsPerSecond - 1) / unitsPerSecond;
    motion.m_period = 2 * (motion.m_travelTicks + pauseTicks);
    return motion;
}

Motion Motion::circling(int radius, int unitsPerSecond) {
    Motion motion;
    motion.m_kind = Circle;
    motion.m_ahead = radius;
    motion.m_range = Box().grown(radius, radius);
    const qint64 circumference = (4 * quarterTurn * radius) >> fractionBits;
    if (unitsPerSecond > 0)
        motion.m_period = std::max<qint64>(1, (circumference * ticksPerSecond + unitsPerSecond / 2) / unitsPerSecond);
    return motion;
}

Motion Motion::bouncing(QPoint axis, int behind, int ahead, int unitsPerTick) {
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

QPoint Motion::offsetAt(int tick) const {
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

QList<QPoint> Motion::track() const {
    if (m_kind == Bounce || m_kind == Drip)
        return {m_axis * -m_behind, m_axis * m_ahead};
    if (m_kind != Circle)
        return m_corners;
    constexpr int pieces = 48;
    QList<QPoint> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.append(onCircle(m_ahead, piece % pieces, pieces));
    return points;
}

QPoint Motion::onPath(qint64 phase) const {
    const qint64 length = m_distances.last();
    const qint64 half = m_period / 2;
    const qint64 gone = std::min(length, (phase < half ? phase : phase - half) * m_speed / ticksPerSecond);
    const qint64 distance = phase < half ? gone : length - gone;
    const qsizetype next = std::lower_bound(m_distances.begin() + 1, m_distances.end(), distance) - m_distances.begin();
    const QPoint from = m_corners[next - 1];
    const QPoint leg = m_corners[next] - from;
    const qint64 part = distance - m_distances[next - 1];
    const qint64 whole = m_distances[next] - m_distances[next - 1];
    return from + QPoint(static_cast<int>(leg.x() * part / whole), static_cast<int>(leg.y() * part / whole));
}

QPoint Motion::onLane(qint64 tick) const {
    const qint64 firstTurn = ticksToWall(m_ahead, m_speed);
    if (tick < firstTurn)
        return m_axis * static_cast<int>(tick * m_speed);
    const qint64 phase = (tick - firstTurn) % m_period;
    const int gone = static_cast<int>(phase % m_travelTicks) * m_speed;
    return m_axis * (phase < m_travelTicks ? m_ahead - gone : gone - m_behind);
}

} // namespace lc::platformer
