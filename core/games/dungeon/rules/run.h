#pragma once

#include "core/engine/state_writer.h"
#include "core/engine/unchecked_replay.h"
#include "core/games/dungeon/rules/board.h"
#include "core/games/dungeon/rules/hero.h"

#include <memory>

namespace lc::dungeon {

/// What one turn did.
struct Events {
    bool stepped = false;
    /// The enemy that was struck, or Empty.
    Tile enemy = Empty;
    int dealt = 0;
    int taken = 0;
    bool killed = false;
    bool levelledUp = false;
    /// The item that was used up, or Empty.
    Tile item = Empty;
    int healed = 0;
};

/// What has happened to one enemy or item.
struct EntityState {
    /// An enemy's health, or 1 for an item that is still there.
    std::int16_t left = 0;
    std::int16_t exchanges = 0;

    bool operator==(const EntityState&) const = default;
};

/// The two rolls of one exchange. They follow from the seed, the enemy's place and how often it has been struck, so
/// pacing about changes no roll, and a better range never rolls worse.
struct CombatRolls {
    CombatRolls(std::uint32_t seed, Point enemy, int exchange);

    int strike(Range range) const { return within(range, m_strike); }
    int counterattack(Range range) const { return within(range, m_counterattack); }

private:
    static int within(Range range, std::uint32_t roll) {
        return range.low +
               static_cast<int>((std::uint64_t{roll} * static_cast<std::uint64_t>(range.high - range.low + 1)) >> 32U);
    }

    std::uint32_t m_strike;
    std::uint32_t m_counterattack;
};

/// The rules: one attempt at a dungeon, turn by turn. A value, cheap to copy. What has been seen is kept by KnownMap.
class Run {
public:
    using Action = std::optional<Direction>;

    explicit Run(std::shared_ptr<const Board> board);

    /// One turn; walking into a wall spends it. Does nothing once the run is over.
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

    /// What the cell holds now.
    Tile tileAt(int cell) const {
        const Tile tile = m_board->at(cell);
        return isThing(tile) && entityAt(cell).left == 0 ? emptyTile : tile;
    }
    /// Whether a step onto such a tile moves the hero and does nothing else.
    bool walksOver(Tile tile) const {
        return roles[tile] == Role::Ground || (roles[tile] == Role::Healing && !m_hero.isHurt());
    }
    /// Of a cell that held an enemy or an item at the start.
    const EntityState& entityAt(int cell) const { return m_entities[m_board->thingAt(cell)]; }
    const std::vector<EntityState>& entities() const { return m_entities; }

    /// The score before it is clamped, if the run were won now.
    int merit() const;
    RunSummary summary() const;
    /// All that changes in a run.
    void writeState(StateWriter& writer) const;

private:
    void strike(int target, Events& events);
    void pickUp(Events& events);

    std::shared_ptr<const Board> m_board;
    std::vector<EntityState> m_entities;
    Hero m_hero;
    int m_cell;
    int m_turn = 0;
    int m_kills = 0;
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
