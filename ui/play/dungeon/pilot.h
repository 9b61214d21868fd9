#pragma once

#include "core/dungeon/flood.h"
#include "core/dungeon/sight.h"

namespace lc::dungeon {

/// Turns held keys and clicks into steps. It plans on what has been seen alone, and never lets a repeat begin a fight
/// or take a blow that could be fatal.
class Pilot {
public:
    Pilot(const Run& run, const Sight& sight) : m_run(run), m_sight(sight), m_flood(run.board()) {}

    /// The step of the press itself is the caller's to take.
    void hold(Way way);
    void release(Way way);
    void releaseAll();

    /// To a revealed cell, or up to an enemy. For any other cell, to the nearest that can be reached.
    QList<Way> pathTo(QPoint cell);
    /// To the nearest gear, or else the nearest edge of the fog.
    QList<Way> pathOnward();
    void walk(const QList<Way>& path);
    /// Walks onward again and again, until `stop`.
    bool explore();
    /// Ends a walk.
    void stop();
    bool isWalking() const { return m_exploring || !m_path.isEmpty(); }
    const QList<Way>& path() const { return m_path; }

    /// Once a tick. A late frame catches up on a walk but not on a held key, whose release may be waiting to be read.
    std::optional<Way> next(bool catchingUp);

private:
    std::optional<Way> repeat();
    /// Floods the known floor until `isGoal` holds for a cell that is met.
    template <typename IsGoal>
    std::optional<Approach> seek(bool overPotions, IsGoal isGoal);

    const Run& m_run;
    const Sight& m_sight;
    Flood m_flood;
    QList<Way> m_held;
    int m_wait = 0;
    bool m_isFighting = false;
    QList<Way> m_path;
    bool m_exploring = false;
};

} // namespace lc::dungeon
