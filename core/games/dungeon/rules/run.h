#pragma once

#include "core/engine/state_writer.h"
#include "core/engine/unchecked_replay.h"
#include "core/games/dungeon/rules/board.h"
#include "core/games/dungeon/rules/combat_rolls.h"
#include "core/games/dungeon/rules/events.h"
#include "core/games/dungeon/rules/hero.h"

#include <memory>

namespace lc::dungeon {

/// What has happened to one thing or locked door.
struct EntityState {
    /// An enemy's health, or 1 for anything else that is still there.
    std::int16_t left = 0;
    std::int16_t exchanges = 0;

    bool operator==(const EntityState&) const = default;
};

/// A stalker that lives.
struct StalkerState {
    int cell = 0;
    /// Its place in Board::things.
    int thing = 0;
    bool isAwake = false;

    bool operator==(const StalkerState&) const = default;
};

/// The rules: one attempt at a dungeon, turn by turn. A value, cheap to copy. What has been seen is kept by KnownMap.
class Run {
public:
    using Action = std::optional<Direction>;

    explicit Run(std::shared_ptr<const Board> board);

    /// One turn; walking into a wall spends it, and no stalker moves. Does nothing once the run is over.
    Events step(Direction direction);
    /// `step` under the name that all games' runs share. With no direction, no turn passes.
    void advance(const Action& direction) {
        if (direction)
            step(*direction);
    }
    /// For searches: in place of that many steps on which nothing happens.
    void skipTo(int cell, int steps);

    const Board& board() const { return *m_board; }
    const Hero& hero() const { return m_hero; }
    int cell() const { return m_cell; }
    Point place() const { return m_board->pointOf(m_cell); }
    /// The turns taken.
    int tick() const { return m_turn; }
    int kills() const { return m_kills; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }

    /// Whether the blocks are the other way round than at the start.
    bool isSwitched() const { return m_isSwitched; }
    /// By cell.
    const std::vector<StalkerState>& stalkers() const { return m_stalkers; }
    /// Null if there is none.
    const StalkerState* stalkerAt(int cell) const { return m_stalkers.empty() ? nullptr : findStalker(cell); }
    /// Whether the trap there killed one on the last turn.
    bool hasStalkerJustDiedAt(int cell) const {
        return std::find(m_fatalTraps.begin(), m_fatalTraps.end(), cell) != m_fatalTraps.end();
    }

    /// What the cell holds now. A block is BlockUp while it is solid, and whatever is used up or open is Empty.
    Tile tileAt(int cell) const { return stalkerAt(cell) != nullptr ? Tile{Stalker} : groundAt(cell); }
    /// The same without the stalkers.
    Tile groundAt(int cell) const {
        const Tile tile = m_board->at(cell);
        if (const int thing = m_board->thingAt(cell); thing >= 0)
            return m_entities[thing].left == 0 || tile == Stalker ? emptyTile : tile;
        if (isBlock(tile))
            return cell == m_cell || stalkerAt(cell) != nullptr ? Tile{BlockDown} : blockWhen(m_isSwitched, tile);
        return tile;
    }
    /// Whether a step onto such a tile moves the hero and does nothing else.
    bool walksOver(Tile tile) const {
        return roles[tile] == Role::Ground || (roles[tile] == Role::Healing && !m_hero.isHurt());
    }
    /// Of a cell that holds a stalker, or that held a thing or a locked door at the start.
    const EntityState& entityAt(int cell) const { return m_entities[thingAt(cell)]; }
    /// The dice of the next exchange with the enemy in a cell.
    CombatRolls nextRolls(int cell) const {
        return {m_board->seed(), m_board->pointOf(m_board->things()[thingAt(cell)]), entityAt(cell).exchanges};
    }
    const std::vector<EntityState>& entities() const { return m_entities; }

    /// The score before it is clamped, if the run were won now.
    int merit() const;
    RunSummary summary() const;
    /// All that changes in a run.
    void writeState(StateWriter& writer) const;

private:
    int thingAt(int cell) const {
        const StalkerState* stalker = stalkerAt(cell);
        return stalker != nullptr ? stalker->thing : m_board->thingAt(cell);
    }
    /// False if the hero could do nothing there.
    bool actOn(int target, Events& events);
    void enter(int cell, Events& events);
    void strike(int target, Events& events);
    void defeat(int cell, Events& events);
    void hurt(int damage);
    void pickUp(Events& events);
    void equip(Tile gear);

    const StalkerState* findStalker(int cell) const;
    /// The one in `struck` has had its turn, by striking back.
    void moveStalkers(int struck, Events& events);
    void follow(int cell, Events& events);
    void stepStalker(int from, int to, Events& events);
    void placeStalker(int from, int to);

    std::shared_ptr<const Board> m_board;
    std::vector<EntityState> m_entities;
    std::vector<StalkerState> m_stalkers;
    /// Only for what the hero knows: no rule reads it.
    std::vector<int> m_fatalTraps;
    Hero m_hero;
    int m_cell;
    int m_turn = 0;
    int m_kills = 0;
    bool m_isSwitched = false;
    Outcome m_outcome = Outcome::Playing;
};

/// A step's action in a replay, and back.
char letterOf(Direction direction);
std::optional<Direction> directionOf(const UncheckedInput& input);
/// The steps of a replay, or why it is illegal.
Checked<std::vector<Direction>> stepsOf(const UncheckedReplay& replay);

/// From the start. Steps after the end are not played.
template <typename Directions>
Run playDirections(const std::shared_ptr<const Board>& board, const Directions& directions) {
    Run run(board);
    for (const Direction direction : directions)
        run.step(direction);
    return run;
}

} // namespace lc::dungeon
