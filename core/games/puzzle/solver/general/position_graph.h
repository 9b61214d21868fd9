#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/solver/general/position_codec.h"

namespace lc::puzzle {

/// Every position that can follow from one, tick by tick at any pace, with nothing pruned. For small levels.
class PositionGraph {
public:
    /// Told each tick that is played: the run after it, and what happened.
    using Observer = std::function<void(const Run&, const Events&)>;

    /// The search ends early if the budget does, or at a cap on its memory.
    PositionGraph(const Run& start, Budget& budget, const Observer& observe = {});

    bool isComplete() const { return m_isComplete; }
    /// For each position, the hero's cell.
    const std::vector<int>& heroCells() const { return m_heroCells; }
    /// For each position, whether a win that was met follows from it.
    std::vector<bool> leadsToWin() const;

private:
    struct Edge {
        int from = 0;
        /// The next edge into the same position, or -1.
        int next = -1;
    };

    /// The number of the run's position, which is added if it is new.
    int numberOf(const Run& run);
    void expand(int number, Run& run, Budget& budget, const Observer& observe);

    PositionCodec m_codec;
    KeyTable m_table;
    Position m_position;
    std::vector<std::uint32_t> m_key;
    /// These three are by position.
    std::vector<KeyTable::Entry> m_entries;
    std::vector<int> m_heroCells;
    std::vector<int> m_firstEdgesIn;
    std::vector<Edge> m_edges;
    /// The positions from which one move wins.
    std::vector<int> m_beforeWins;
    bool m_isComplete = false;
};

} // namespace lc::puzzle
