#pragma once

#include "core/games/puzzle/solver/sokoban/floor_plan.h"
#include "core/games/puzzle/solver/tables/assignment.h"

namespace lc::puzzle::sokoban {

/// The fewest pushes between each square and each goal for a crate that is alone on the floor, given which side of it
/// the hero can get to.
class PushDistances {
public:
    enum Goals { ToTargets, FromStarts };

    /// The crates on `fixed` count as walls and stay there.
    PushDistances(const FloorPlan& plan, Goals goals, Budget& budget, const std::vector<int>& fixed = {});

    /// A row for Assignment.
    const int* from(int crate, int hero) const {
        return &m_pushes[(crate * sideCount + m_plan.partAround(crate, hero)) * m_rowLength];
    }
    /// Whether no win has a crate there.
    bool isDead(int square) const { return m_isDead[square] != 0; }
    std::int64_t bytes() const { return std::ssize(m_pushes) * std::int64_t{sizeof(int)}; }

private:
    void measure(Goals goals, int column, const std::vector<bool>& isWall);

    const FloorPlan& m_plan;
    int m_rowLength;
    std::vector<int> m_pushes;
    std::vector<std::uint8_t> m_isDead;
};

} // namespace lc::puzzle::sokoban
