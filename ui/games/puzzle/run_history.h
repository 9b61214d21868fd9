#pragma once

#include "core/games/puzzle/rules_adapter.h"

namespace lc::puzzle {

/// Whether a tick's move was made. A danger that kills on that tick does so before it.
bool hasMove(const Events& events);

/// A run with the moves that led to it, which can be taken back and made again. An earlier state is played again from
/// one of a few saved ones, so memory grows only by the moves.
class RunHistory {
public:
    /// Undo goes back no further than the first tick that takes input, or than `start` if that is later.
    explicit RunHistory(const Run& start) : m_run(start), m_saved{start} {}

    /// The same object for as long as the history lives.
    const Run& run() const { return m_run; }
    void reset(const Run& start);
    /// Plays one tick. A move that is made drops those that could be redone.
    Events advance(const Run::Action& move = {});

    bool canUndo() const;
    bool canRedo() const { return m_made < m_moves.size(); }
    /// Goes to the tick before the last move, and gives that move. With none made, it takes back a death that came
    /// while waiting to begin.
    Run::Action undo();
    /// Goes to the tick before the last move that was undone, and gives it. Advancing with it keeps the rest.
    Move prepareRedo();
    /// Goes back to that tick, or as near as undo could. The moves after it can be redone.
    void rewindTo(int tick);
    /// What has been played and not undone.
    Replay replay() const;

private:
    struct TimedMove {
        int tick = 0;
        Move move;
    };

    void goBackTo(int tick);
    void saveIfDue();
    void dropOneSavedState();

    Run m_run;
    std::vector<TimedMove> m_moves;
    /// The moves from here on have been undone.
    size_t m_made = 0;
    bool m_isRedoing = false;
    /// States that the run has been through, oldest first.
    std::vector<Run> m_saved;
};

} // namespace lc::puzzle
