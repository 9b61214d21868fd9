#pragma once

#include "core/games/puzzle/mechanics/mechanic.h"
#include "core/games/puzzle/rules/run.h"

namespace lc::puzzle {

/// One shortest win of a board, and what all its wins have in common.
struct ExhaustiveResult {
    int states = 0;
    /// Inputs and waits.
    int moves = 0;
    /// The moves that set something off, not counting those that only go on pushing the same way.
    int depth = 0;
    /// The hero's cells, slides included, from the start.
    std::vector<int> route;
    MechanicSet used = 0;
    /// Those that no win avoids.
    MechanicSet needed = 0;
};

/// A breadth-first search of every state of a small board without vents, over the real rules. It shares nothing with
/// the solver and takes no shortcuts, since what a seed generates follows from its answers and from its count of work.
class ExhaustiveSearch {
public:
    /// Ticks between inputs where there are dangers. At the slow pace each input may come at any time between two of
    /// their steps, so a person can follow it. The full pace has every legal run.
    enum Pace { Full = 1, Slow = ticksPerPhase };

    /// Nothing if the board cannot be won, or has more than `mostStates`.
    std::optional<ExhaustiveResult> explore(const PaddedGrid& grid, Pace pace, int mostStates);
    /// At the slow pace. Nothing if it takes more than `mostStates` to tell.
    std::optional<int> fewestMoves(const PaddedGrid& grid, int mostStates);
    /// States expanded so far.
    std::int64_t work() const { return m_work; }

    /// The answer of `fewestMoves` for a board that cannot be won.
    static constexpr int neverWon = 1'000'000;

private:
    struct Step {
        int from = 0;
        /// `won` for a step that wins.
        int to = 0;
        int action = 0;
        MechanicSet uses = 0;
    };
    static constexpr int won = -1;

    void begin(const PaddedGrid& grid, Pace pace);
    /// False if it stopped at `mostStates`.
    bool search(int mostStates, bool stopsAtWin);
    void play(Run& run, int action);
    MechanicSet usesOfEvents() const;
    /// The number of the state, which is added if it is new.
    int numberOf(const Run& run);
    bool isSameState(const Run& first, const Run& second) const;
    /// The steps of the first win that was found.
    std::vector<Step> shortestWin() const;
    MechanicSet avoidedByWins() const;

    Pace m_pace = Slow;
    bool m_hasDangers = false;
    /// What the hero uses, and what the hero or a crate uses, by entering each cell.
    std::vector<MechanicSet> m_heroUses;
    std::vector<MechanicSet> m_moverUses;
    /// Runs past `m_count` are left from earlier searches, so that their memory is used again.
    std::vector<Run> m_runs;
    int m_count = 0;
    /// For each state but the first, the step that found it.
    std::vector<int> m_foundBy;
    /// Open addressing: the hash and the number of a state, or 0 for both.
    std::vector<std::pair<std::uint32_t, int>> m_table;
    std::vector<Step> m_steps;
    std::optional<int> m_firstWin;
    Events m_events;
    std::int64_t m_work = 0;
};

/// The grid inside its ring, as a level with the shortest preview.
PlainLevel levelOfGrid(const PaddedGrid& grid);

} // namespace lc::puzzle
