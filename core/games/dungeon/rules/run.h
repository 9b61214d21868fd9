#pragma once

#include "core/games/dungeon/rules/board.h"
#include "core/games/dungeon/rules/hero.h"
#include "core/level/replay.h"
#include "core/level/result.h"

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
    bool rose = false;
    /// The item that was used up, or Empty.
    Tile item = Empty;
    int healed = 0;
};

/// What has happened to one enemy or item.
struct EntityState {
    /// An enemy's health, or 1 for an item that is still there.
    qint16 left = 0;
    qint16 exchanges = 0;

    bool operator==(const EntityState&) const = default;
};

/// The two rolls of one exchange. They follow from the seed, the enemy's place and how often it has been struck, so
/// pacing about changes no roll, and a better range never rolls worse.
struct Dice {
    Dice(quint32 seed, QPoint enemy, int exchange);

    int strike(Range range) const { return within(range, m_strike); }
    int answer(Range range) const { return within(range, m_answer); }

private:
    static int within(Range range, quint32 roll) {
        return range.low + static_cast<int>((quint64{roll} * static_cast<quint64>(range.high - range.low + 1)) >> 32U);
    }

    quint32 m_strike;
    quint32 m_answer;
};

/// The rules: one attempt at a dungeon, turn by turn. A value, cheap to copy. What has been seen is a Sight's job.
class Run {
public:
    explicit Run(std::shared_ptr<const Board> board);

    /// One turn; walking into a wall spends it. Does nothing once the run is over.
    Events step(Direction way);
    /// For searches: in place of that many steps on which nothing happens.
    void skipTo(int cell, int steps);

    const Board& board() const { return *m_board; }
    const Hero& hero() const { return m_hero; }
    int cell() const { return m_cell; }
    QPoint place() const { return m_board->pointOf(m_cell); }
    int turn() const { return m_turn; }
    int kills() const { return m_kills; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }

    /// What the cell holds now.
    Tile tileAt(int cell) const {
        const Tile tile = m_board->tileAt(cell);
        return isThing(tile) && wearAt(cell).left == 0 ? emptyTile : tile;
    }
    /// Whether a step onto such a tile moves the hero and does nothing else.
    bool walksOver(Tile tile) const { return tile == Empty || tile == Door || (tile == Potion && !m_hero.isHurt()); }
    /// Of a cell that held an enemy or an item at the start.
    const EntityState& wearAt(int cell) const { return m_wear[m_board->thingAt(cell)]; }
    const std::vector<EntityState>& wear() const { return m_wear; }

    /// The score before it is clamped, if the run were won now.
    int merit() const;
    RunResult result() const;

private:
    void strike(int target, Events& events);
    void pickUp(Events& events);

    std::shared_ptr<const Board> m_board;
    std::vector<EntityState> m_wear;
    Hero m_hero;
    int m_cell;
    int m_turn = 0;
    int m_kills = 0;
    Outcome m_outcome = Outcome::Playing;
};

Replay replayOf(const QList<Direction>& ways);
/// The steps of a replay, or why it is illegal.
Result<QList<Direction>> waysOf(const Replay& replay);
/// From the start. Steps after the end are not played.
Run playWays(const std::shared_ptr<const Board>& board, const QList<Direction>& ways);

} // namespace lc::dungeon
