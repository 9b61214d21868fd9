#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/path_finder.h"

#include <QSet>

namespace lc::dungeon {

/// Whether walking into it costs health. A walk ends beside such a tile, and it takes another click to go on.
constexpr bool costsHealth(Tile tile) {
    return isEnemy(tile) || roles[tile] == Role::Trap || roles[tile] == Role::Shrine;
}

/// Turns held keys and clicks into steps. It plans on what has been seen alone, works no piece but the one that was
/// asked for, and never lets a repeat begin a fight or take a blow that could be fatal.
class InputController {
public:
    InputController(const Run& run, const KnownMap& known) : m_run(run), m_known(known), m_finder(run.board()) {}

    /// The caller takes the step of the press itself; this only repeats it.
    void hold(Direction way);
    void release(Direction way);
    void releaseAll();

    /// Whether the hero knows that a step into the cell would do nothing.
    bool isShut(QPoint cell) const;
    /// To a revealed cell, or up to one that is shut or costs health. For any other cell, to the nearest that can be
    /// reached.
    QList<Direction> pathTo(QPoint cell);
    /// To the nearest gear or key, or else the nearest edge of the fog.
    QList<Direction> explorationPath();
    void walk(const QList<Direction>& path);
    /// Follows `explorationPath` again and again, until `stop`. False if nothing is left to explore.
    bool explore();
    /// Ends a walk.
    void stop();
    bool isWalking() const { return m_exploring || !m_path.isEmpty(); }
    const QList<Direction>& path() const { return m_path; }

    /// Once a tick. A late frame catches up on a walk but not on a held key, whose release may be waiting to be read.
    std::optional<Direction> next(bool catchingUp);

private:
    /// What a search may put up with. Each is tried only if the one before finds no way.
    enum class Tolerance { Nothing, WakingStalkers, Potions };

    std::optional<Direction> repeat();
    /// Whether stepping on it costs nothing and works nothing.
    bool isHarmless(Tile tile) const { return m_run.walksOver(tile) || isGear(tile) || isKey(tile); }
    /// The cells from which a stalker that was seen asleep would wake.
    QSet<int> wakingCells() const;
    /// Off the switch or portal that the hero stands on, and on again.
    QList<Direction> pathBackOn() const;
    /// Searches the known floor until `isGoal` holds for a cell that is met.
    template <typename IsGoal>
    std::optional<Approach> search(Tolerance tolerance, IsGoal isGoal);

    const Run& m_run;
    const KnownMap& m_known;
    PathFinder m_finder;
    QList<Direction> m_held;
    int m_wait = 0;
    bool m_isFighting = false;
    QList<Direction> m_path;
    /// What the path's last cell held when the walk began.
    Tile m_goal = Empty;
    bool m_exploring = false;
};

} // namespace lc::dungeon
