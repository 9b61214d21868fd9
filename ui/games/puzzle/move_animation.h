#pragma once

#include "core/games/puzzle/rules_adapter.h"

#include <QPointF>

namespace lc::puzzle {

/// One move, which the rules make within a tick, spread over time: the step with its push, then the crate's slide, then
/// the hero's. Each cell of that is a *beat*. Times are in ticks, with a fraction, and places in cells.
class MoveAnimation {
public:
    /// A hero who stands still.
    explicit MoveAnimation(QPoint hero = {}) : m_heroPath{hero} {}
    /// What the events tell, from `time` on. It takes over from where `before` has got to.
    MoveAnimation(const Board& board, const Events& events, const MoveAnimation& before, qreal time);
    /// A move that is taken back: a straight glide for the hero, and for a crate if it has a line.
    static MoveAnimation backwards(const QLine& hero, const std::optional<QLine>& crate, QPoint facing, qreal time);

    /// Makes a slide end within that many ticks.
    void hurry(qreal time, qreal ticks);
    /// The events that the picture has reached and that have not been taken yet.
    Events takeEventsUntil(qreal time);
    bool hasEventsLeft() const { return m_eventsTaken < m_cues.size(); }
    bool isSlidingAt(qreal time) const { return slides() && beatAt(time) < beatCount(); }

    QPointF heroAt(qreal time) const;
    QPoint facingAt(qreal time) const;
    bool isWalkingAt(qreal time) const;
    /// Nothing unless a crate is on its way.
    std::optional<QPointF> crateAt(qreal time) const;
    /// The cell that the events taken so far have put that crate on.
    QPoint crateCell() const { return m_crateCell; }

private:
    struct Cue {
        qreal beat = 0;
        Event event;
    };

    void add(const Board& board, const Event& event);
    int crateSlideBeats() const { return std::max(0, static_cast<int>(m_cratePath.size()) - 2); }
    int beatCount() const { return std::max(1, static_cast<int>(m_heroPath.size()) - 1) + crateSlideBeats(); }
    bool slides() const { return beatCount() > 1; }
    qreal beatAt(qreal time) const;
    qreal heroDistanceAt(qreal time) const;

    std::vector<QPoint> m_heroPath;
    std::vector<QPoint> m_cratePath;
    /// How far each was from its first cell when the move began.
    QPointF m_heroLag;
    QPointF m_crateLag;
    QPoint m_facing{0, 1};
    bool m_bumps = false;
    bool m_isBackwards = false;
    std::vector<Cue> m_cues;
    size_t m_eventsTaken = 0;
    QPoint m_crateCell;

    qreal m_startTime = -100;
    /// A slide is at `m_paceBeat` at `m_paceTime`, and goes on evenly.
    qreal m_paceTime = 0;
    qreal m_paceBeat = 0;
    qreal m_beatsPerTick = 1;
};

} // namespace lc::puzzle
