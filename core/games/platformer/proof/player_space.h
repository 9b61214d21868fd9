#pragma once

#include "core/engine/budget.h"
#include "core/games/platformer/proof/spans.h"
#include "core/games/platformer/rules/geometry.h"

#include <map>
#include <unordered_map>
#include <vector>

/// In the proofs, a place is the top left of the player's box, and a Box of places has no right and no bottom edge.
namespace lc::platformer {

/// Beyond every place.
constexpr int farAway = 1 << 29;

/// The places in which the player overlaps the box.
constexpr Box placesTouching(const Box& box) {
    return {box.left - playerWidth + 1, box.top - playerHeight + 1, box.right, box.bottom};
}
constexpr Span xsOf(const Box& places) {
    return {places.left, places.right};
}
constexpr Span ysOf(const Box& places) {
    return {places.top, places.bottom};
}

/// All that ends a fall, or a rise, at one y.
struct Surface {
    Spans mayStop;
    Spans mustStop;
    Spans throws;
};

/// A stretch on which the player can stand and walk.
struct Ground {
    int y = 0;
    Span xs;

    bool operator<(const Ground& other) const { return std::pair(y, xs.begin) < std::pair(other.y, other.xs.begin); }
};

/// Where the player has room and lives. It is cut into strips of y, within each of which only x matters.
class PlayerSpace {
public:
    void addSolid(const Box& places) { m_solids.push_back(places); }
    void addDanger(const Box& places) { m_dangers.push_back(places); }
    /// Makes the strips, after the last solid and danger. False if they cost too much.
    bool finish(int boardWidth, Budget& budget);

    /// By the y of the player whom they have stopped.
    std::map<int, Surface> floors;
    std::map<int, Surface> ceilings;

    int stripCount() const { return static_cast<int>(m_open.size()); }
    int stripAt(int y) const;
    Span ysOfStrip(int strip) const { return {m_edges[strip], m_edges[strip + 1]}; }
    const Spans& safeInStrip(int strip) const { return m_safe[strip]; }

    /// The xs that have room at one of these ys at least.
    const Spans& openAt(Span ys) const { return unionOf(m_open, m_openUnions, ys); }
    /// The same, and no danger.
    const Spans& safeAt(Span ys) const { return unionOf(m_safe, m_safeUnions, ys); }
    /// The xs at which the player can stand at that y.
    Spans groundAt(int y) const;

private:
    using Unions = std::unordered_map<qint64, Spans>;

    const Spans& unionOf(const std::vector<Spans>& strips, Unions& known, Span ys) const;

    std::vector<Box> m_solids;
    std::vector<Box> m_dangers;
    std::vector<int> m_edges;
    std::vector<Spans> m_open;
    std::vector<Spans> m_safe;
    mutable Unions m_openUnions;
    mutable Unions m_safeUnions;
};

} // namespace lc::platformer
