#pragma once

#include "core/games/puzzle/solver/general/static_reach.h"
#include "core/games/puzzle/solver/tables/assignment.h"

namespace lc::puzzle {

/// For each cell, the fewest moves that could take a mover to some goal, or `noWay`.
struct MoveDistances {
    std::vector<int> fromRest;
    /// From the moment of entering the cell, when a slide may go on for nothing.
    std::vector<int> fromEntering;
};

/// Lower bounds on the moves that a win still takes, for any run that follows from one start. `noWay` proves that
/// there is no win. All are unusable if the budget ends while they are made.
class MoveBounds {
public:
    MoveBounds(const Run& start, const StaticReach& reach, Budget& budget);

    /// A crate's moves are its pushes.
    MoveDistances distancesTo(StaticReach::Mover mover, const std::vector<int>& goals, Budget& budget) const;
    /// All 0 on a board without an exit.
    const MoveDistances& toExit() const { return m_toExit; }

    /// The pushes that fill the targets. It depends on the crates alone.
    int pushesLeft(const Run& run, Budget& budget);
    int movesLeft(const Run& run, int pushes) const;
    /// The crates that can never be on a target.
    std::vector<int> lostCrates(const Run& run);
    /// Whether pits that no crate is left to fill lie between the hero and the exit.
    bool isCutOff(const Run& run, Budget& budget);

private:
    /// Marks the crates that walls and each other hold for good.
    void markFrozen(const Run& run);
    bool isLost(int crate) const;
    int matchedPushes(const std::vector<int>& crates, Budget& budget);

    const Run& m_start;
    const Board& m_board;
    const StaticReach& m_reach;
    bool m_hasSpareCrates;
    /// With no slides and no vents, a move goes one cell.
    bool m_onlyWalks;
    MoveDistances m_toExit;
    std::vector<int> m_toNearestTarget;
    /// By target; empty where there are too many to match.
    std::vector<std::vector<int>> m_toTarget;

    Assignment m_assignment;
    std::vector<int> m_costs;
    std::vector<const int*> m_rows;
    std::vector<int> m_cells;
    std::vector<std::uint8_t> m_isFrozen;
    std::vector<std::uint8_t> m_isSeen;
};

} // namespace lc::puzzle
