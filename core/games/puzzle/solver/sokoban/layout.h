#pragma once

#include "core/games/puzzle/solver/sokoban/push_distances.h"
#include "core/games/puzzle/solver/tables/key_table.h"

namespace lc::puzzle::sokoban {

/// One arrangement of crates on a floor, unpacked for a search to work on, and where the hero can walk among them.
class Layout {
public:
    explicit Layout(const FloorPlan& plan);

    void place(const std::vector<int>& crates);
    void load(KeyTable::Key key);
    /// A bit for each square.
    KeyTable::Key key() const { return m_key; }
    /// `move` and `toggle` leave this list alone, until `listCrates`.
    const std::vector<int>& crates() const { return m_crates; }
    void listCrates();
    bool hasCrate(int square) const { return m_hasCrate[square] != 0; }
    bool isFree(int square) const { return square != 0 && !hasCrate(square); }
    void toggle(int square) {
        m_hasCrate[square] ^= 1U;
        m_key[square / 32] ^= 1U << (square % 32);
    }
    /// Doing it again undoes it.
    void move(int from, int to) {
        toggle(from);
        toggle(to);
    }

    /// Works out the two below for the crates as they are now, and returns what that costs a budget.
    int walkFrom(int hero);
    bool isReached(int square) const { return m_steps[square] < blocked; }
    int stepsTo(int square) const { return m_steps[square]; }
    /// The lowest square that is reached, which is the same from wherever among them the hero walked.
    int lowestReached() const;
    /// Of those reached, the step out through an exit that is nearest.
    std::optional<Push> nearestExitStep() const;
    /// Into how many rooms the crates part the floor.
    int roomCount();

    /// Whether the hero can walk to make this push, and it puts no crate on a dead square nor freezes one astray.
    bool canPush(int crate, int side, const PushDistances& distances) {
        const int to = m_plan.next(crate, side);
        return isReached(m_plan.next(crate, opposite(side))) && !distances.isDead(to) && !hasCrate(to) &&
               !freezesAstray(crate, to, distances);
    }
    /// Whether more crates would be frozen off the targets than can be spared.
    bool freezesAstray(int from, int to, const PushDistances& distances);
    /// The crates that can never move again.
    const std::vector<int>& frozenCrates(const PushDistances& distances);

private:
    static constexpr std::uint16_t blocked = 0xFFFE;
    static constexpr std::uint16_t unreached = 0xFFFF;

    int flood(int from, std::vector<std::uint16_t>& steps);
    bool canMove(int crate, const std::vector<std::uint8_t>& isHeld, const PushDistances& distances) const;
    /// Of the crates in `m_frozen`, which are marked, keeps those that hold each other.
    void thaw(const PushDistances& distances);

    const FloorPlan& m_plan;
    std::vector<std::uint32_t> m_key;
    std::vector<int> m_crates;
    std::vector<std::uint8_t> m_hasCrate;
    std::vector<std::uint16_t> m_steps;
    std::vector<std::uint16_t> m_rooms;
    std::vector<std::uint16_t> m_queue;
    std::vector<int> m_frozen;
    std::vector<std::uint8_t> m_isMarked;
};

} // namespace lc::puzzle::sokoban
