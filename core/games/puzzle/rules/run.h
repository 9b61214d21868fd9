#pragma once

#include "core/engine/replay_cursor.h"
#include "core/engine/state_writer.h"
#include "core/engine/unchecked_replay.h"
#include "core/games/puzzle/rules/patrols.h"
#include "core/games/puzzle/rules/score.h"

#include <functional>
#include <memory>

namespace lc::puzzle {

struct Move {
    /// The four steps are in the order of Board::sides.
    enum Kind { Up, Down, Left, Right, VentJump };

    Kind kind = Up;
    /// The vent to jump to.
    Point target;

    static std::optional<Move> fromInput(const UncheckedInput& input);
    /// The step that leads from a cell to its neighbour, or else a jump.
    static Move between(Point from, Point to);
    /// Its action in a replay.
    char letter() const;
    /// Where a step leads from `from` if nothing is in the way, or where a jump lands.
    Point destination(Point from) const;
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
    using Action = std::optional<Move>;

    /// The board must have a start.
    explicit Run(std::shared_ptr<const Board> board);

    /// Whether the next tick may carry this move.
    bool allows(const Move& move) const;
    /// Plays one tick. A move that is not allowed is not made; after the end nothing happens.
    Events advance(const std::optional<Move>& move = {});

    const Board& board() const { return *m_board; }
    /// The tiles as they are now.
    const PaddedGrid& tiles() const { return m_tiles; }
    /// Each cell whose tile has changed, in the order of the changes. Whatever shows a run follows it.
    const std::vector<int>& changedCells() const { return m_changedCells; }
    const Patrols& patrols() const { return m_patrols; }
    int tick() const { return m_tick; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }
    bool takesInput() const { return !isOver() && m_tick + 1 >= m_board->firstInputTick(); }
    Point hero() const { return m_board->pointOf(m_hero); }
    bool isOnVent() const { return m_tiles.at(m_hero) == Vent; }
    bool isSolid(Point point) const { return behaviourOf(m_tiles.at(m_board->cellOf(point))).isSolid; }
    /// After a death: the tile of the danger, or else of the cell, that killed.
    Tile killer() const;

    /// What a win now would score.
    Score score() const;
    RunSummary summary() const;
    /// Equal for two runs of a board only if the same inputs would end both in the same way, whatever they scored.
    /// The search over the real rules merges runs by it, so it must hold all state that a rule reads.
    std::vector<int> futureKey() const;
    /// What never changes in a run, and all that does.
    void writeSetup(StateWriter& writer) const;
    void writeState(StateWriter& writer) const;

private:
    void apply(const Move& move, Events& events);
    void enter(int cell, Events& events);
    void changeTile(int cell, Tile tile);
    int elapsedTicks() const { return m_firstInput ? m_tick - *m_firstInput : 0; }

    std::shared_ptr<const Board> m_board;
    Patrols m_patrols;
    PaddedGrid m_tiles;
    std::vector<int> m_changedCells;
    int m_hero;
    int m_tick = 0;
    std::optional<int> m_firstInput;
    int m_moves = 0;
    int m_coins = 0;
    Outcome m_outcome = Outcome::Playing;
};

/// The moves of a replay, or its first input that is illegal whatever the run does.
Checked<Timeline<Run::Action>> timelineOf(const Board& board, const UncheckedReplay& replay);
/// The run at the end of a replay. Thousands of dangers take seconds to play for hours, so `spend`, if given, is told
/// what each of their steps costs, and stops the run by answering false.
Checked<Run> playReplay(const std::shared_ptr<const Board>& board, const UncheckedReplay& replay,
                        const std::function<bool(std::int64_t)>& spend = {});

} // namespace lc::puzzle
