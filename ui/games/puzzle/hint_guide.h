#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/art/route_painter.h"
#include "ui/widgets/async_task.h"

namespace lc::puzzle {

/// Finds a way on from where a run stands, and shows a part of it for as long as the player keeps to it: up to the next
/// push, or else a few moves.
class HintGuide {
public:
    enum class State { None, Seeking, Shown, NotFound, Unwinnable };

    /// One move of the way.
    struct Step {
        Move move;
        /// The cell that the hero starts on, and each that it enters.
        QList<Waypoint> route;
        bool pushes = false;
    };

    HintGuide(Level level, const Run& run) : m_level(std::move(level)), m_run(run) {}

    State state() const { return m_state; }
    /// Whether a way has been shown since the last `reset`.
    bool wasUsed() const { return m_wasUsed; }

    void reset();
    void request();
    /// Call after each move that the run makes.
    void follow(const Move& move);
    /// Call after the run has gone back.
    void drop();
    void paint(QPainter& painter, const BoardSpace& space) const;

private:
    void showNextPart();

    Level m_level;
    const Run& m_run;
    State m_state = State::None;
    bool m_wasUsed = false;
    /// The rest of the way, of which the first few are shown.
    QList<Step> m_steps;
    qsizetype m_shownCount = 0;
    AsyncTask m_search;
};

} // namespace lc::puzzle
