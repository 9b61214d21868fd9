#pragma once

#include "core/games/puzzle/rules_adapter.h"
#include "ui/art/route_painter.h"
#include "ui/play/scene/hint_search.h"

namespace lc::puzzle {

/// Shows a part of a hint's way for as long as the player keeps to it: up to the next push, or else a few moves.
class HintGuide {
public:
    /// One move of the way.
    struct Step {
        Move move;
        /// The cell that the hero starts on, and each that it enters.
        QList<Waypoint> route;
        bool pushes = false;
    };

    HintGuide(HintSearch& search, const Run& run) : m_search(search), m_run(run) {}

    bool isShown() const { return m_search.state() == HintSearch::State::Found && m_shownCount > 0; }

    /// `soFar` is the run's replay.
    void request(const Replay& soFar);
    /// Call after each move that the run makes, unless a search is under way.
    void follow(const Move& move);
    void paint(QPainter& painter, const BoardSpace& space) const;

private:
    void showNextPart();

    HintSearch& m_search;
    const Run& m_run;
    /// The rest of the way, of which the first few are shown.
    QList<Step> m_steps;
    qsizetype m_shownCount = 0;
};

} // namespace lc::puzzle
