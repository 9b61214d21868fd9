#pragma once

#include "core/games/platformer/solver/search_map.h"

namespace lc::platformer {

/// Every spot where the player might ever be, and more: the player is let fly anywhere that is free and no higher than
/// a jump above the last footing. So what lies outside it is proved out of reach.
///
/// A spot is the column of the player's centre and the row of the feet. One extra row stands for all above the level
/// and one for all below.
class ReachabilityMap final : public SearchMap {
public:
    /// The level must have a start.
    explicit ReachabilityMap(const CompiledLevel& compiled);

    int spotCount() const override { return static_cast<int>(m_isReached.size()); }
    void movesInto(int spot, std::vector<SpotEffort>& moves) const override;
    qint64 locate(const State& state, std::vector<SpotEffort>& spots) const override;
    /// These two give only spots that are reached.
    std::vector<int> spotsTouching(const Box& thing) const override;
    std::vector<int> spotsInside(const Box& area) const override;

private:
    int spotOf(const Box& player) const;

    template <typename Visit>
    void forEachNeighbour(int spot, Visit visit) const {
        forEachSide(spot, [&](int side) {
            if (m_isReached[side])
                visit(side);
        });
    }

    /// A guess at how hard the move between two neighbours is, from 1 to `hardestMove`. Climbing or drifting far from
    /// any footing is the hardest.
    int effortOf(int from, int to) const {
        if (to == from - m_width)
            return m_jumpRemainders[from] >= jumpCostPerRow ? 1 : hardestMove;
        return to == from + m_width || m_jumpRemainders[from] > 0 ? 1 : 3;
    }
    static constexpr int hardestMove = 15;
    static constexpr int jumpCostPerRow = 3;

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
    std::vector<bool> freeSpots(const CompiledLevel& compiled) const;
    std::vector<bool> footings(const CompiledLevel& compiled) const;
    void flood(const CompiledLevel& compiled, const std::vector<bool>& isFooting);
    void spreadJumpRemainders(const CompiledLevel& compiled, const std::vector<bool>& isFooting);

    int m_width;
    int m_height;
    std::vector<char> m_isReached;
    /// What is left of a jump from the nearest footing. No proof rests on it.
    std::vector<qint8> m_jumpRemainders;
};

} // namespace lc::platformer
