#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/dangers.h"
#include "core/games/puzzle/solver/route.h"

#include <deque>

namespace lc::puzzle {

/// For each cell, whether the player could get there if no danger moved about.
std::vector<bool> openCells(const Board& board, int from);
/// The same from several cells, keeping off those that are `closed`.
std::vector<bool> openCells(const Board& board, const std::vector<int>& from, const std::vector<bool>& closed);

/// Follows every cell that the player could be alive on, through time. A tick costs only the cells that change on
/// it, so a huge maze is as cheap as its length. Once dangers and cells are as they were before, nothing new can
/// follow (Brent's method finds that with one saved state).
class ReachabilitySearch {
public:
    enum class Ending { Won, KilledInPreview, NeverAGap, OutOfTime, OutOfBudget };

    /// With only the dangers that start on `dangers`.
    ReachabilitySearch(const Board& board, const std::vector<int>& dangers, const SearchStart& origin);

    /// Goes on until the exit is reached, or a tick at or past `lastTick`. Can be called again to go further.
    Ending seekExit(Budget& budget, int lastTick = lastPossibleTick);
    /// Goes on until `cellCount` cells have been reached, or no more can be. False if the budget ends first.
    bool cover(Budget& budget, int cellCount);

    /// For each cell, whether the player could have been there so far.
    const std::vector<bool>& reached() const { return m_reached; }
    /// After a win: the way that arrives soonest.
    Route route() const;

private:
    struct Node {
        Arrival arrival;
        int parent = -1;
    };
    struct State {
        std::vector<Danger> dangers;
        int aliveCount = -1;
        std::vector<bool> alive;
        /// Cells that the player cannot leave yet, and for how long.
        std::vector<std::pair<int, int>> resting;
    };

    std::optional<Ending> advance(Budget& budget);
    void stepDangers();
    void spread();
    void enter(int cell, int parent, bool jumped);
    int readyAt(int node) const;
    bool isReady(int cell) const;
    std::vector<std::pair<int, int>> resting() const;
    bool hasRepeated();

    const Board& m_board;
    SearchStart m_origin;
    Dangers m_patrols;
    int m_tick = 0;
    std::deque<Node> m_nodes;
    /// Nodes are made in order of time; those from here on have not been spread from.
    size_t m_nextToSpread = 0;
    std::vector<int> m_nodeOn;
    std::vector<bool> m_alive;
    int m_aliveCount = 0;
    std::vector<bool> m_reached;
    int m_reachedCount = 0;
    std::vector<int> m_vacated;
    /// A vent that the player was free to jump from, when last looked at; or -1.
    int m_readyVent = -1;
    int m_winner = -1;
    State m_saved;
    int m_phasesSinceSave = 0;
    int m_phasesBetweenSaves = 1;
};

} // namespace lc::puzzle
