#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/run.h"

#include <deque>

namespace lc::puzzle {

/// Where the hero and the crates could ever get to if nothing were ever lost: a key opens every door of its colour, a
/// crate is everywhere that it has been, no floor collapses and no danger kills. What is impossible even so is
/// impossible. It takes time in proportion to the board, and says nothing true if the budget ends first.
class StaticReach {
public:
    enum Mover { Hero, AnyCrate };
    /// A mover is in a cell in one of five ways: having just entered it by a step along Board::sides, or at rest.
    static constexpr int atRest = 4;
    static constexpr int wayCount = 5;

    /// `start` must outlive it.
    StaticReach(const Run& start, Budget& budget);

    bool has(Mover mover, int cell, int way) const { return (m_ways[mover][cell] >> way & 1U) != 0; }
    bool reaches(Mover mover, int cell) const { return m_ways[mover][cell] != 0; }
    /// The side by which what entered the cell that way slides on, or -1.
    int slideFrom(int cell, int way) const;
    /// Whether a beam that nothing can stop covers the cell.
    bool isAlwaysLit(int cell) const { return m_beams[cell] != 0; }
    bool hasKey(int colour) const { return m_hasKey[colour]; }
    /// Whether the cell can be open without the hero's key or the hero's weight on a plate.
    bool mayBeOpen(int cell) const;

private:
    void findDangerCells();
    void findBeams();
    void findBeltLoops();

    void spreadFrom(int cell);
    void push(int cell, int side);
    void enterAsHero(int from, int side);
    bool enterAsCrate(int from, int side);
    void jumpTo(int vent);
    bool add(Mover mover, int cell, int way);
    void noteHeroOn(int cell);
    void noteCrateOn(int cell);
    void revisit(int cell);
    void revisitAround(int cell, int distance);
    /// Sets something that may open cells anywhere.
    void unlock(bool& flag);

    const Run& m_start;
    const PaddedGrid& m_tiles;
    std::array<int, 4> m_sides;
    std::array<std::vector<std::uint8_t>, 2> m_ways;
    /// A bit for each side toward which a beam crosses the cell.
    std::vector<std::uint8_t> m_beams;
    /// A bit for each axis along which a danger may cross the cell.
    std::vector<std::uint8_t> m_dangerAxes;
    std::vector<bool> m_isOnLoop;
    /// The crates of the start that cannot be pushed so far.
    std::vector<bool> m_isBlocked;
    bool m_cratesStopAnywhere = false;

    std::array<bool, keyColourCount> m_hasKey{};
    int m_coinsLeft = 0;
    int m_targetsLeft = 0;
    bool m_hasAllCoins = false;
    bool m_hasAllTargets = false;
    bool m_canSwitch = false;
    bool m_heroPressesPlate = false;
    bool m_otherPressesPlate = false;
    bool m_canJump = false;

    std::deque<int> m_queue;
    std::vector<bool> m_isQueued;
    bool m_hasUnlocked = false;
};

} // namespace lc::puzzle
