#pragma once

#include "core/games/puzzle/rules/patrols.h"
#include "core/games/puzzle/rules/score.h"
#include "core/level/budget.h"
#include "core/level/replay.h"
#include "core/level/result.h"

#include <memory>

namespace lc::puzzle {

struct Move {
    /// The four steps are in the order of Board::sides.
    enum Kind { Up, Down, Left, Right, VentJump };

    Kind kind = Up;
    /// The vent to jump to.
    QPoint target;

    static std::optional<Move> fromInput(const Input& input);
    /// The step that leads from a cell to its neighbour, or else a jump.
    static Move between(QPoint from, QPoint to);
    Input toInput(int tick) const;
    /// Where a step leads from `from` if nothing is in the way, or where a jump lands.
    QPoint destination(QPoint from) const;
};

/// What happened on a tick, for those who show a run.
struct Events {
    bool stepped = false;
    bool bumped = false;
    bool jumped = false;
    bool collected = false;
    bool ended = false;
};

/// The rules of the puzzle: one attempt at a level, a tick at a time. A copy is a saved state.
class Run {
public:
    /// The board must have a start.
    explicit Run(std::shared_ptr<const Board> board);

    /// Whether the next tick may carry this move.
    bool allows(const Move& move) const;
    /// Plays one tick. A move that is not allowed is not made; after the end nothing happens.
    Events advance(const std::optional<Move>& move = {});

    const Board& board() const { return *m_board; }
    const Patrols& patrolState() const { return m_patrols; }
    int tick() const { return m_tick; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }
    bool takesInput() const { return !isOver() && m_tick + 1 >= m_board->firstInputTick(); }
    QPoint hero() const { return m_board->pointOf(m_hero); }
    bool isOnVent() const { return m_board->at(m_hero) == Vent; }
    bool isCollected(QPoint coin) const { return m_collected[m_board->cellOf(coin)]; }

    /// What a win now would score.
    Score score() const;
    RunResult result() const;

private:
    void apply(const Move& move, Events& events);
    int elapsedTicks() const { return m_firstInput ? m_tick - *m_firstInput : 0; }

    std::shared_ptr<const Board> m_board;
    Patrols m_patrols;
    std::vector<bool> m_collected;
    int m_hero;
    int m_tick = 0;
    std::optional<int> m_firstInput;
    int m_moves = 0;
    int m_coins = 0;
    Outcome m_outcome = Outcome::Playing;
};

/// Plays a whole replay; an illegal one is an error that names the input.
Result<RunResult> playReplay(const std::shared_ptr<const Board>& board, const Replay& replay);
/// The same, but stops where the budget does. Thousands of dangers take seconds to play for hours.
Result<RunResult> playReplay(const std::shared_ptr<const Board>& board, const Replay& replay, Budget& budget);

} // namespace lc::puzzle
