#pragma once

#include "core/games/dungeon/solver/router.h"

#include <functional>

namespace lc::dungeon {

/// What stands in a cell until the hero pays for it in health, or spends a turn on it.
constexpr bool isObstacle(Tile tile) {
    return (isThing(tile) && !isItem(tile)) || tile == Trap;
}

/// Where the hero might get to from a run, never less than where it can. It follows switches and portals exactly, but
/// takes a stalker to be out of the way, and to work any switch or stand on any portal when that would help.
class Reach {
public:
    /// Whether the hero gets past the obstacle or the locked door in a cell.
    using IsOpen = std::function<bool(int cell, Tile tile)>;
    enum Keys { KeysOpenNothing, KeysAreNeverUsedUp };

    explicit Reach(const Run& run);

    void spread(const IsOpen& isOpen, Keys keys);
    /// With only the boss, and doors whose colour of key is out of reach, in the way.
    void spreadPastObstacles();

    /// The rest are of the last spread. These are the cells other than floor and wall that the hero can step on or at.
    const std::vector<int>& pieces() const { return m_pieces; }
    /// Counts each of those once for each state of the blocks in which it is met.
    int contacts() const { return m_contacts; }
    const std::vector<int>& nodes() const { return m_queue; }
    bool hasMet(int cell) const {
        return m_met[nodeOf(cell, false)] == m_spread || m_met[nodeOf(cell, true)] == m_spread;
    }
    bool hasMetBoss() const;

    /// Gives `visit` each node in which a step into a cell may end, if nothing that stands there stops it.
    template <typename Visit>
    void forEachArrival(int cell, bool isSwitched, Visit visit) const {
        const Board& board = m_run.board();
        const Tile tile = board.at(cell);
        if (tile == Wall || (isBlock(tile) && !m_hasFreeBlocks && blockWhen(isSwitched, tile) == BlockUp))
            return;
        if (tile == Portal)
            visit(nodeOf(board.partnerOf(cell), isSwitched));
        if (tile != Portal || !m_run.stalkers().empty())
            visit(nodeOf(cell, isSwitched != (tile == Switch)));
    }

private:
    void meet(int cell, bool isSwitched, const IsOpen& isOpen, Keys keys);
    void enter(int cell, bool isSwitched);

    const Run& m_run;
    bool m_hasFreeBlocks;
    /// By node: the last spread that met it, and that stood on it.
    std::vector<quint32> m_met;
    std::vector<quint32> m_entered;
    quint32 m_spread = 0;
    std::vector<int> m_queue;
    std::vector<int> m_pieces;
    int m_contacts = 0;
    /// By colour: whether a key is to be had, and the nodes of the doors that wait for one.
    std::array<bool, 3> m_hasKey{};
    std::array<std::vector<int>, 3> m_waitingDoors;
};

/// The cells from the hero's to `goal` whose costs add up to the least, through portals too and whatever the blocks do.
/// A cell with a cost below 0 is closed. Empty if there is no way.
std::vector<int> cheapestWay(const Run& run, int goal, const std::function<int(int cell)>& costOf);
/// The cell of the first boss in reading order, or 0.
int bossOf(const Board& board);

} // namespace lc::dungeon
