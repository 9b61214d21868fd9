#pragma once

#include "core/engine/replay_cursor.h"
#include "core/engine/state_writer.h"
#include "core/games/puzzle/rules/dangers.h"
#include "core/games/puzzle/rules/events.h"
#include "core/games/puzzle/rules/move.h"
#include "core/games/puzzle/rules/score.h"

#include <functional>
#include <memory>

namespace lc::puzzle {

/// All that a rule reads of a run and that can change. The keys and coins in hand follow from the tiles.
struct Position {
    int hero = 0;
    int tick = 0;
    bool areBlocksSwitched = false;
    bool areChasersAwake = false;
    /// Both in reading order.
    std::vector<int> crates;
    std::vector<Danger> dangers;
    /// Each cell whose tile is no longer the board's, once, with its tile now.
    std::vector<std::pair<int, Tile>> changedTiles;
};

/// The rules of the puzzle: one attempt at a level, a tick at a time. A copy is a saved state.
class Run {
public:
    using Action = std::optional<Move>;

    /// On a board with no start, the hero stays outside it, where nothing reaches.
    explicit Run(std::shared_ptr<const Board> board);

    /// Whether the next tick may carry this move.
    bool allows(const Move& move) const;
    /// Plays one tick, and adds what happened to `events`. A move that is not allowed is not made; after the end
    /// nothing happens.
    void advance(const Action& move = {}, Events* events = nullptr);

    const Board& board() const { return *m_board; }
    /// The tiles as they are now, with their coins and keys but without the hero, the crates and the dangers.
    const PaddedGrid& tiles() const { return m_tiles; }
    /// Each cell whose tile has changed, in the order of the changes. Whatever shows a run follows it.
    const std::vector<int>& changedCells() const { return m_changedCells; }
    const Dangers& dangers() const { return m_dangers; }
    /// In reading order.
    const std::vector<int>& crates() const { return m_crates; }
    bool hasCrate(int cell) const { return std::binary_search(m_crates.begin(), m_crates.end(), cell); }
    /// How many the hero holds, by TileBehaviour::keyColour.
    const std::array<int, keyColourCount>& keys() const { return m_keys; }
    int openTargets() const { return m_openTargets; }
    int tick() const { return m_tick; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }
    bool takesInput() const { return !isOver() && m_tick + 1 >= m_board->firstInputTick(); }
    bool areChasersAwake() const { return m_firstInput.has_value(); }
    Point hero() const { return m_board->pointOf(m_hero); }
    int heroCell() const { return m_hero; }
    bool isOnVent() const { return m_tiles.at(m_hero) == Vent; }
    /// Whether tiles of this kind are solid now.
    bool isSolidNow(Solid kind) const;
    bool isSolid(int cell) const { return isSolidNow(behaviourOf(m_tiles.at(cell)).solid); }
    bool stopsBeams(int cell) const { return isSolid(cell) || hasCrate(cell) || m_dangers.isOn(cell); }
    /// The last cell that the beam of the laser on this cell reaches now, or the laser's own.
    int beamEnd(int laser) const;
    /// After a death: the tile of the danger, the laser or the cell that killed.
    Tile killer() const { return m_killer; }
    /// How many cells the run has looked at. A slide or a beam can make one tick cost as much as thousands.
    std::int64_t work() const { return m_work; }

    /// What a win now would score.
    Score score() const;
    RunSummary summary() const;
    /// For a search, which keeps many positions and one run. Neither takes time for the cells that never changed, and
    /// `save` uses the memory that `position` has. After `restore`, moves and seconds count from 0.
    void save(Position& position) const;
    void restore(const Position& position);
    /// What never changes in a run, and all that does.
    void writeSetup(StateWriter& writer) const;
    void writeState(StateWriter& writer) const;

private:
    void playTick(const Action& move);
    void stepDangers();
    void apply(const Move& move);
    void walk(int step);
    /// Carries on from `cell`, which was entered by `step`, for as long as `tryStep(from, to)` says that it moved.
    template <typename TryStep>
    void slide(int cell, int step, TryStep tryStep);
    /// Whether the hero can enter the cell, crates aside. A door that it has the key to is opened.
    bool openWay(int cell);
    void moveHero(int cell, Event::Kind how);
    bool canCrateEnter(int cell) const;
    /// False if the crate is gone.
    bool moveCrate(int from, int to, Event::Kind how);
    void countCrate(int cell, int sign);
    void switchBlocks(int cell);
    void checkDangers();
    void checkBeams();
    void die(Tile killer);
    void changeTile(int cell, Tile tile);
    void report(Event::Kind kind, int cell, int from = 0);
    int elapsedTicks() const { return m_firstInput ? m_tick - *m_firstInput : 0; }

    std::shared_ptr<const Board> m_board;
    Dangers m_dangers;
    PaddedGrid m_tiles;
    std::vector<int> m_changedCells;
    std::vector<int> m_crates;
    std::array<int, keyColourCount> m_keys{};
    int m_hero;
    int m_openTargets;
    int m_cratesOnPlates = 0;
    bool m_areBlocksSwitched = false;
    int m_tick = 0;
    std::optional<int> m_firstInput;
    int m_moves = 0;
    int m_coins = 0;
    Outcome m_outcome = Outcome::Playing;
    Tile m_killer = Empty;
    std::int64_t m_work = 0;
    /// Set only within `advance`.
    Events* m_events = nullptr;
};

/// The moves of a replay, or its first input that is illegal whatever the run does.
Checked<Timeline<Run::Action>> timelineOf(const Board& board, const UncheckedReplay& replay);
/// The run at the end of a replay. Thousands of dangers or long slides take seconds to play for hours, so `spend`, if
/// given, is told the work as it is done, and stops the run by answering false.
Checked<Run> playReplay(const std::shared_ptr<const Board>& board, const UncheckedReplay& replay,
                        const std::function<bool(std::int64_t)>& spend = {});

} // namespace lc::puzzle
