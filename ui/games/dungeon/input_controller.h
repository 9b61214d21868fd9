#pragma once

#include "core/games/dungeon/rules/known_map.h"
#include "core/games/dungeon/solver/path_finder.h"

namespace lc::dungeon {

/// Turns held keys and clicks into steps. It plans on what has been seen alone, and never lets a repeat begin a fight
/// or take a blow that could be fatal.
class InputController {
public:
    InputController(const Run& run, const KnownMap& known) : m_run(run), m_known(known), m_finder(run.board()) {}

    /// The caller takes the step of the press itself; this only repeats it.
    void hold(Direction way);
    void release(Direction way);
    void releaseAll();

    /// To a revealed cell, or up to an enemy. For any other cell, to the nearest that can be reached.
    QList<Direction> pathTo(QPoint cell);
    /// To the nearest gear, or else the nearest edge of the fog.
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
    std::optional<Direction> repeat();
    /// Searches the known floor until `isGoal` holds for a cell that is met.
    template <typename IsGoal>
    std::optional<Approach> search(bool overPotions, IsGoal isGoal);

    const Run& m_run;
    const KnownMap& m_known;
    PathFinder m_finder;
    QList<Direction> m_held;
    int m_wait = 0;
    bool m_isFighting = false;
    QList<Direction> m_path;
    bool m_exploring = false;
};

} // namespace lc::dungeon
