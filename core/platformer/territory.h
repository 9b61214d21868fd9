#pragma once

#include "core/platformer/course.h"

namespace lc::platformer {

/// Every spot where the player might ever be, and more: the player is let fly anywhere that is free and no higher than
/// a jump above the last footing. So what lies outside it is proved out of reach.
///
/// A spot is the column of the player's centre and the row of the feet. One extra row stands for all above the level
/// and one for all below.
class Territory {
public:
    /// The course must have a start.
    explicit Territory(const Course& course);

    int spotCount() const { return static_cast<int>(m_isReached.size()); }
    int spotOf(const Box& player) const;
    /// The reached spots from which the player's box might touch a thing.
    std::vector<int> spotsTouching(const Box& thing) const;
    /// The same for having the player's centre in an area.
    std::vector<int> spotsInside(const Box& area) const;

    template <typename Visit>
    void forEachNeighbour(int spot, Visit visit) const {
        forEachSide(spot, [&](int side) {
            if (m_isReached[side])
                visit(side);
        });
    }

private:
    template <typename Visit>
    void forEachSide(int spot, Visit visit) const {
        const int column = spot % m_width;
        if (column > 0)
            visit(spot - 1);
        if (column < m_width - 1)
            visit(spot + 1);
        if (spot >= m_width)
            visit(spot - m_width);
        if (spot + m_width < spotCount())
            visit(spot + m_width);
    }

    /// The spots of a player whose centre column and feet lie in `feet`, edges included.
    QRect spotsOf(const Box& feet) const;
    std::vector<int> reachedIn(const QRect& spots) const;
    std::vector<bool> freeSpots(const Course& course) const;
    std::vector<bool> footings(const Course& course) const;
    void flood(const Course& course);

    int m_width;
    int m_height;
    std::vector<char> m_isReached;
};

} // namespace lc::platformer
