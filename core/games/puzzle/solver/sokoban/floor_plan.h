#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle::sokoban {

/// Sides are numbered as Board::sides and Move::Kind are.
constexpr int sideCount = 4;
constexpr int opposite(int side) {
    return side ^ 1;
}

/// The crate on a square goes one square toward a side.
struct Push {
    std::uint16_t square = 0;
    std::uint8_t side = 0;
};

/// The floor that the hero of a Sokoban level is walled in on. Its *squares* count from 1, and 0 stands for any wall.
/// An exit is a wall too: no crate enters it, and the hero does only to end the run.
class FloorPlan {
public:
    static constexpr int mostSquares = 2500;
    static constexpr int mostCrates = 250;

    /// Nothing unless the rest of the run is Sokoban, within those limits and with something left to do.
    static std::optional<FloorPlan> of(const Run& run, Budget& budget);

    /// With the 0.
    int size() const { return static_cast<int>(m_next.size()); }
    int next(int square, int side) const { return m_next[square][side]; }
    bool isTarget(int square) const { return m_isTarget[square] != 0; }
    const std::vector<int>& targets() const { return m_targets; }
    const std::vector<int>& crates() const { return m_crates; }
    int hero() const { return 1; }
    int spareCrates() const { return static_cast<int>(m_crates.size() - m_targets.size()); }
    bool hasExit() const { return !m_exitSteps.empty(); }
    /// Each square beside an exit, and the side that it is on.
    const std::vector<Push>& exitSteps() const { return m_exitSteps; }

    /// A crate may cut the floor in parts, even with no other about. Each part is known by the first side of the
    /// crate that lies in it. This is the part that the hero is in.
    int partAround(int crate, int hero) const { return m_parts[m_partsOf[crate] + (m_isCut[crate] != 0 ? hero : 0)]; }

private:
    FloorPlan() = default;
    bool mapFloor(const Run& run);
    void findParts(Budget& budget);

    std::vector<std::array<std::uint16_t, sideCount>> m_next;
    std::vector<std::uint8_t> m_isTarget;
    std::vector<int> m_targets;
    std::vector<int> m_crates;
    std::vector<Push> m_exitSteps;
    std::vector<std::uint8_t> m_isCut;
    /// Where a square's entries in `m_parts` begin: one for each square if it cuts the floor, or else one in all.
    std::vector<int> m_partsOf;
    std::vector<std::uint8_t> m_parts;
};

} // namespace lc::puzzle::sokoban
