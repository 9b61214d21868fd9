#pragma once

#include "core/games/puzzle/solver/sokoban/layout.h"

namespace lc::puzzle::sokoban {

/// Everywhere that one crate can be pushed, or pulled, while the others stay where they are.
class CrateRoutes {
public:
    struct Stop {
        int square = 0;
        /// The hero stands on this side of the crate.
        int side = 0;
        /// The index of the stop before, or -1 where the crate has not moved.
        int previous = -1;
    };

    explicit CrateRoutes(const FloorPlan& plan);

    /// The stops, nearest first, keeping off dead squares. The layout must have been walked.
    const std::vector<Stop>& explore(const Layout& layout, int crate, bool pulls, const PushDistances& distances,
                                     Budget& budget);

private:
    /// Tarjan's search for the parts of the floor that no single square can cut (biconnected components).
    int numberFrom(int square, int parent);
    /// The hero can walk between two sides of a crate only if they are in one such part.
    int partOf(int square, int neighbour) const {
        return m_part[m_number[square] > m_number[neighbour] ? square : neighbour];
    }
    bool isOpen(int square) const { return square == m_crate || m_layout->isFree(square); }

    const FloorPlan& m_plan;
    const Layout* m_layout = nullptr;
    int m_crate = 0;
    std::vector<int> m_number;
    std::vector<int> m_part;
    /// Each square with its parent, in the order of their numbers.
    std::vector<std::pair<int, int>> m_visited;
    std::vector<std::uint8_t> m_sidesSeen;
    std::vector<Stop> m_stops;
};

/// For each square, when its target should be filled: 0 first. A target comes later than those that a crate on it
/// would shut off. It is found by pulling crates off the full targets, and is advice, not proof.
std::vector<int> fillingOrder(const FloorPlan& plan, const PushDistances& distances, Budget& budget);

} // namespace lc::puzzle::sokoban
