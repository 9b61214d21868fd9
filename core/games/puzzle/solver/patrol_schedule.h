#pragma once

#include "core/engine/budget.h"
#include "core/games/puzzle/rules/dangers.h"

namespace lc::puzzle {

/// When dangers stand on which cells, worked out as far ahead as a search asks.
class PatrolSchedule {
public:
    PatrolSchedule(const Board& board, const std::vector<int>& dangers);

    /// Makes the questions below answerable up to `tick`. False if the budget or the memory runs out.
    bool extendTo(int tick, Budget& budget) { return tick / ticksPerPhase <= m_phase || extend(tick, budget); }

    bool hasDangers() const { return !m_patrols.all().empty(); }
    /// Whether a danger could ever be on the cell.
    bool isOnLane(int cell) const { return m_visitsOf[cell] >= 0; }
    bool isDeadly(int cell, int tick) const;
    /// How often dangers have been on the cell by `tick`. A player can wait there between two ticks that agree.
    int visitsBy(int cell, int tick) const;
    /// Once the dangers are seen to repeat: a tick by which a player who waits from `from` has seen all they do.
    std::optional<int> seenEverythingBy(int from) const;

private:
    bool extend(int tick, Budget& budget);
    void record();

    const Board& m_board;
    Dangers m_patrols;
    int m_phase = 0;
    std::vector<int> m_visitsOf;
    /// For each lane cell, the phases in which it is taken.
    std::vector<std::vector<std::uint16_t>> m_visits;
    std::int64_t m_visitCount = 0;
    std::vector<Danger> m_saved;
    int m_savedPhase = 0;
    std::optional<int> m_period;
};

} // namespace lc::puzzle
