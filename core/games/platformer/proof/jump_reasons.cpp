#include "core/games/platformer/checks.h"
#include "core/games/platformer/proof/reasons.h"

namespace lc::platformer {
namespace {

int nearestTiles(int units) {
    return (units + unitsPerTile / 2) / unitsPerTile;
}

/// The widest gap, in units, that the player's own jumps cross to a ground that is `drop` lower. Over a danger, the
/// player cannot dip below the edge before jumping.
int longestJump(Physics physics, bool isBoosted, int drop, bool canDip) {
    constexpr int mostTicks = 600;
    const auto fallIn = [&](int ticks, int launch) {
        return ticks * (ticks + 1) / 2 * gravity(physics) - ticks * launch;
    };
    // For each number of ticks off the ground: how high the player can still be.
    std::vector<int> depths(mostTicks, farAway);
    for (int ticks = 0; ticks <= (physics == Physics::Athletic && canDip ? coyoteTicks + 1 : 0); ++ticks)
        depths[ticks] = fallIn(ticks, 0);
    const Launches& athletic = isBoosted ? boostedLaunches : plainLaunches;
    for (const int launch :
         physics == Physics::Athletic ? std::vector(athletic.begin(), athletic.end()) : std::vector{classicJumpSpeed}) {
        for (int ticks = mostTicks - 1; ticks > 0; --ticks) {
            for (int before = 0; before < ticks; ++before)
                depths[ticks] = std::min(depths[ticks], depths[before] + fallIn(ticks - before, launch));
        }
    }
    int ticks = mostTicks - 1;
    while (ticks > 0 && depths[ticks] > drop)
        --ticks;
    // A tick runs before it falls, and the player may stand on the very edge of both sides.
    return (ticks + 1) * runSpeed(physics) + playerWidth;
}

class JumpReasons {
public:
    JumpReasons(const Survey& survey, int target)
        : m_model(*survey.model), m_reach(survey.reach), m_space(m_model.space), m_physics(m_model.compiled.physics()),
          m_thing(boxOfTarget(m_model.compiled, target)), m_target(xsOf(m_model.triggers[target].places)),
          m_highestJump(highestRise(m_physics, m_model.unlocked.boost)) {}

    std::optional<Proof> explain() {
        if (m_reach.grounds.empty())
            return std::nullopt;
        for (const int way : {1, -1}) {
            m_way = way;
            m_last =
                *std::max_element(m_reach.grounds.begin(), m_reach.grounds.end(), [&](const auto& a, const auto& b) {
                    return std::pair(way * farEndOf(a.xs), -a.y) < std::pair(way * farEndOf(b.xs), -b.y);
                });
            if (way * nearEndOf(m_target) <= way * farEndOf(m_last.xs))
                continue;
            const int next = farEndOf(m_last.xs) + way;
            if (!m_space.openAt({m_last.y, m_last.y + 1}).holds(next))
                return wall(next);
            const std::optional<Ground> beyond = nextGround();
            return beyond ? gap(*beyond) : emptiness();
        }
        return height();
    }

private:
    int nearEndOf(Span xs) const { return m_way > 0 ? xs.begin : xs.end - 1; }
    int farEndOf(Span xs) const { return m_way > 0 ? xs.end - 1 : xs.begin; }
    /// The side of the player at that x which faces `way`.
    static int sideOf(int x, int way) { return way > 0 ? x + playerWidth : x; }

    /// Where a ground ends: at a drop, which the player can overhang, or at a danger.
    int edgeOf(int y, int lastX, int way) const {
        return m_space.safeAt({y, y + 1}).holds(lastX + way) ? sideOf(lastX + way, -way) : sideOf(lastX, way);
    }

    /// Up to `count` cells, from the one that holds the place on.
    QList<QPoint> cellsFrom(Point place, Point step, int count) const {
        QList<QPoint> cells;
        for (int index = 0; index < count; ++index) {
            if (const Point cell = Point(cellOf(place.x()), cellOf(place.y())) + step * index;
                m_model.compiled.grid().contains(cell))
                cells.append(cell);
        }
        return cells;
    }

    /// A line up from the foot, with a mark at the height of a jump.
    QList<QList<QPointF>> heightLines(Point foot, int top) const {
        const QPointF jump = inTiles(foot - Point(0, m_highestJump));
        return {{inTiles(foot), inTiles(Point(foot.x(), top))}, {jump - QPointF(0.5, 0), jump + QPointF(0.5, 0)}};
    }

    std::optional<Proof> wall(int x) const {
        int strip = m_space.stripAt(m_last.y);
        while (strip >= 0 && !m_space.openAt(m_space.ysOfStrip(strip)).holds(x))
            --strip;
        if (strip < 0)
            return std::nullopt;
        const int high = m_last.y - (m_space.ysOfStrip(strip).end - 1);
        const int tiles = nearestTiles(high);
        if (high <= m_highestJump || tiles <= m_highestJump / unitsPerTile)
            return std::nullopt;
        const Point foot(sideOf(x, m_way), m_last.y + playerHeight);
        return proofOf(
            Obstacle::HighWall,
            PlatformerStrings::tr("This wall is %n tile(s) high, and the highest jump is %1.", nullptr, tiles)
                .arg(m_highestJump / unitsPerTile),
            cellsFrom(foot - Point(0, 1), {0, -1}, tiles),
            heightLines(foot - Point(m_way * unitsPerTile / 2, 0), foot.y() - high));
    }

    /// The first ground on the way to the target that is not too high to land on.
    std::optional<Ground> nextGround() const {
        std::optional<Ground> next;
        const auto rankOf = [&](const Ground& it) {
            return std::pair(m_way * nearEndOf(it.xs), std::abs(it.y - m_last.y));
        };
        for (auto floor = m_space.floors.lower_bound(m_last.y - m_highestJump); floor != m_space.floors.end();
             ++floor) {
            for (const Span xs : m_space.groundAt(floor->first)) {
                const Ground ground{floor->first, xs};
                if (m_way * nearEndOf(xs) > m_way * farEndOf(m_last.xs) &&
                    m_way * nearEndOf(xs) <= m_way * farEndOf(m_target) && (!next || rankOf(ground) < rankOf(*next)))
                    next = ground;
            }
        }
        return next;
    }

    std::optional<Proof> gap(const Ground& beyond) const {
        const Point from(edgeOf(m_last.y, farEndOf(m_last.xs), m_way), m_last.y + playerHeight);
        const Point to(edgeOf(beyond.y, nearEndOf(beyond.xs), -m_way), beyond.y + playerHeight);
        const int tiles = nearestTiles(m_way * (to.x() - from.x()));
        int crossed = 0;
        for (const Box& places : m_reach.places) {
            if (places.top <= beyond.y)
                crossed = std::max(crossed, m_way * (sideOf(farEndOf(xsOf(places)), m_way) - from.x()));
        }
        // The survey's figure is too high by its rounding, but knows of roofs and of all that helps.
        const int dipped = m_last.y + playerHeight / 2;
        const bool canDip = m_space.safeAt({dipped, dipped + 1}).holds(farEndOf(m_last.xs) + m_way);
        const int jump = longestJump(m_physics, m_model.unlocked.boost, beyond.y - m_last.y, canDip);
        const bool isHelped = crossed > jump + 2 * unitsPerTile || m_model.runSpeed != runSpeed(m_physics) ||
                              m_model.compiled.pieces().has(Role::Throws);
        const bool isPlain = !isHelped && crossed / unitsPerTile >= jump / unitsPerTile && jump / unitsPerTile < tiles;
        const int longest = isPlain ? jump : crossed;
        if (longest / unitsPerTile >= tiles)
            return std::nullopt;
        const QString reason =
            isPlain ? PlatformerStrings::tr("This gap is %n tile(s), and the longest jump is %1.", nullptr, tiles)
                    : PlatformerStrings::tr("This gap is %n tile(s), and the player gets across %1 at most.", nullptr,
                                            tiles);
        const Point end(from.x() + m_way * longest, to.y());
        return proofOf(Obstacle::Gap, reason.arg(longest / unitsPerTile),
                       cellsFrom(from + Point(m_way * unitsPerTile / 2, 0), {m_way, 0}, tiles),
                       {isPlain ? arc(inTiles(from), inTiles(end)) : QList{inTiles(from), inTiles(end)}});
    }

    QList<QPointF> arc(QPointF from, QPointF to) const {
        constexpr int pieces = 24;
        const double high = inTiles(m_physics == Physics::Classic ? m_highestJump : m_highestJump / athleticJumps);
        QList<QPointF> points;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double part = static_cast<double>(piece) / pieces;
            points.append(from + (to - from) * part - QPointF(0, 4 * high * part * (1 - part)));
        }
        return points;
    }

    /// The target hangs over a gap.
    std::optional<Proof> emptiness() const {
        const Point from(edgeOf(m_last.y, farEndOf(m_last.xs), m_way), m_last.y + playerHeight);
        const int tiles = m_way * ((m_way > 0 ? m_thing.left : m_thing.right) - from.x()) / unitsPerTile;
        if (tiles < 1)
            return std::nullopt;
        Proof proof = proofOf(
            Obstacle::Gap,
            PlatformerStrings::tr("This is %n tile(s) past the last ground, and no jump gets there.", nullptr, tiles),
            cellsFrom(from + Point(m_way * unitsPerTile / 2, 0), {m_way, 0}, tiles + 1),
            {{inTiles(from), inTiles(m_thing.centre())}});
        proof.solution.cells.clear();
        return proof;
    }

    std::optional<Proof> height() const {
        int feet = farAway;
        for (const Ground& ground : m_reach.grounds) {
            if (ground.xs.overlaps(m_target) && ground.y + playerHeight >= m_thing.bottom)
                feet = std::min(feet, ground.y + playerHeight);
        }
        const int tiles = (feet - m_thing.bottom) / unitsPerTile;
        if (feet == farAway || tiles <= m_highestJump / unitsPerTile)
            return std::nullopt;
        const Point foot(m_thing.centre().x(), feet);
        Proof proof = proofOf(
            Obstacle::Height,
            PlatformerStrings::tr("This is %n tile(s) above the ground, and the highest jump is %1.", nullptr, tiles)
                .arg(m_highestJump / unitsPerTile),
            cellsFrom(foot - Point(0, 1), {0, -1}, tiles), heightLines(foot, m_thing.bottom));
        proof.solution.cells.clear();
        return proof;
    }

    const ProofModel& m_model;
    const Reach& m_reach;
    const PlayerSpace& m_space;
    Physics m_physics;
    Box m_thing;
    Span m_target;
    int m_highestJump;
    /// The way to the target, -1 or 1, and the reached ground that goes farthest that way.
    int m_way = 1;
    Ground m_last;
};

} // namespace

std::optional<Proof> explainByJump(const Survey& survey, int target) {
    return JumpReasons(survey, target).explain();
}

} // namespace lc::platformer
